"""Builds a marked-up cottage and a rigged villager in Blender, and exports both as glTF.

    blender --background --factory-startup --python make_models.py -- FOLDER

It does by script what docs/models.md has an artist do by hand. Blender's Z is up and its front is
-Y; the exporter turns those into glTF's +Y and +Z.
"""

import math
import sys
from pathlib import Path

import bpy
import numpy

# The exporter of Blender 3.4 uses a name that NumPy 1.24 dropped.
numpy.bool = bool


def material(name, color, emission=None):
    made = bpy.data.materials.new(name)
    made.use_nodes = True
    shader = made.node_tree.nodes["Principled BSDF"]
    shader.inputs["Base Color"].default_value = (*color, 1)
    if emission:
        socket = shader.inputs.get("Emission Color") or shader.inputs["Emission"]
        socket.default_value = (*emission, 1)
        shader.inputs["Emission Strength"].default_value = 1
    return made


def thatch():
    """A material with a texture, of streaks that run down the roof."""
    image = bpy.data.images.new("thatch", 256, 256)
    shades = numpy.random.default_rng(1).uniform(0.8, 1, (32, 256)).repeat(8, axis=0)
    pixels = shades[..., None] * (0.78, 0.62, 0.32, 0) + (0, 0, 0, 1)
    image.pixels = pixels.ravel().tolist()
    image.pack()
    made = material("thatch", (1, 1, 1))
    texture = made.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = image
    base_color = made.node_tree.nodes["Principled BSDF"].inputs["Base Color"]
    made.node_tree.links.new(texture.outputs["Color"], base_color)
    return made


def box(at, size, paint, tilt=0.0):
    bpy.ops.mesh.primitive_cube_add(size=1, location=at, rotation=(tilt, 0, 0))
    bpy.context.object.scale = size
    bpy.context.object.data.materials.append(paint)
    return bpy.context.object


def marker(name, at, turn=0.0, **properties):
    """An empty. Its -Y is the way that a door or a window faces."""
    bpy.ops.object.empty_add(location=at, rotation=(0, 0, math.radians(turn)))
    bpy.context.object.name = name
    for key, value in properties.items():
        bpy.context.object[key] = value


def cottage():
    """In metres. The pack halves it, as our world is half life size."""
    plaster = material("plaster", (0.75, 0.66, 0.5))
    stone = material("stone", (0.3, 0.28, 0.25))
    timber = material("timber", (0.14, 0.07, 0.03))
    pane = material("pane", (0.02, 0.02, 0.02), emission=(1, 0.6, 0.2))
    roof = thatch()
    box((0, 0, 0), (6.3, 4.3, 0.6), stone)
    box((0, 0, 1.6), (6, 4, 2.8), plaster)
    box((0, 0, 2.9), (5.98, 2.83, 2.83), plaster, tilt=math.pi / 4)
    for side in (-1, 1):
        box((0, side * 1.12, 3.95), (6.8, 3.5, 0.3), roof, tilt=-side * math.pi / 4)
        for end in (-1, 1):
            box((end * 2.95, side * 1.95, 1.6), (0.22, 0.22, 2.7), timber)
    box((1.8, 0.6, 4.7), (0.7, 0.7, 2), stone)
    box((-1, -2, 1.3), (1.1, 0.1, 2), timber)
    box((-1, -2.45, 0), (1.8, 0.9, 0.6), stone)
    box((1.4, -2, 1.7), (0.9, 0.06, 0.9), pane)
    box((3, 0, 1.7), (0.06, 0.9, 0.9), pane)

    marker("soi_outlet", (1.8, 0.6, 5.7))
    marker("soi_door", (-1, -2.05, 0.3), width=1.1)
    marker("soi_tread_1", (-1, -2.9, 0.3), half_width=0.9)
    marker("soi_lamp", (-1, -1.8, 1.6))
    marker("soi_window_1", (1.4, -2.04, 1.7), width=0.9, height=0.9)
    marker("soi_window_2", (3.04, 0, 1.7), turn=90, width=0.9, height=0.9)
    marker("soi_spot_yard", (3.5, -4.5, 0))


def villager():
    bpy.ops.object.armature_add(enter_editmode=True)
    rig = bpy.context.object
    bones = rig.data.edit_bones
    bones.remove(bones[0])
    tunic = material("tunic", (0.1, 0.22, 0.35))
    skin = material("skin", (0.7, 0.42, 0.28))
    leather = material("leather", (0.16, 0.09, 0.04))
    # A bone's name, parent, head and tail, and the size and material of its box.
    parts = [
        ("hips", None, (0, 0, 0.85), (0, 0, 1.45), (0.46, 0.28, 0.66), tunic),
        ("head", "hips", (0, 0, 1.5), (0, 0, 1.8), (0.28, 0.28, 0.3), skin),
    ]
    for side, x in (("L", 0.12), ("R", -0.12)):
        parts += [
            (f"thigh.{side}", "hips", (x, 0, 0.9), (x, 0, 0.5), (0.18, 0.18, 0.44), leather),
            (f"shin.{side}", f"thigh.{side}", (x, 0, 0.5), (x, 0, 0.1), (0.15, 0.15, 0.42), skin),
            (f"foot.{side}", f"shin.{side}", (x, 0, 0.1), (x, -0.1, 0), (0.16, 0.28, 0.1), leather),
            (f"arm.{side}", "hips", (2.5 * x, 0, 1.45), (2.5 * x, 0, 0.95), (0.13, 0.13, 0.5), tunic),
            (f"hand.{side}", f"arm.{side}", (2.5 * x, 0, 0.95), (2.5 * x, 0, 0.83), (0.11,) * 3, skin),
        ]
    for name, parent, head, tail, _, _ in parts:
        bone = bones.new(name)
        bone.head, bone.tail, bone.parent = head, tail, bones.get(parent or "")
    bpy.ops.object.mode_set(mode="OBJECT")
    for name, _, head, tail, size, paint in parts:
        limb = box([(a + b) / 2 for a, b in zip(head, tail)], size, paint)
        bpy.ops.object.transform_apply()
        limb.vertex_groups.new(name=name).add(range(8), 1, "REPLACE")
        limb.modifiers.new("rig", "ARMATURE").object = rig
        limb.parent = rig

    def idle(angle):
        return {"head": 0.08 * math.sin(angle), "arm.L": 0.04 * math.sin(angle)}, 0

    def walk(angle):
        swings = {}
        for side, own in (("L", angle), ("R", angle + math.pi)):
            knee = 0.8 * max(math.cos(own), 0) ** 2
            thigh = -0.45 * math.sin(own) - knee / 2
            swings |= {f"thigh.{side}": thigh, f"shin.{side}": knee, f"foot.{side}": -thigh - knee}
            swings[f"arm.{side}"] = 0.4 * math.sin(own)
        return swings, 0.8 * (math.cos(0.45 * math.sin(angle)) - 1)

    # An action that is named for one of our clips needs no line in the pack.
    rig.animation_data_create()
    for pose, frames in ((idle, 72), (walk, 24)):
        action = rig.animation_data.action = bpy.data.actions.new(pose.__name__)
        for frame in range(frames + 1):
            swings, drop = pose(math.tau * frame / frames)
            for bone in rig.pose.bones:
                bone.rotation_mode = "XYZ"
                bone.rotation_euler.x = swings.get(bone.name, 0)
                bone.location.y = drop if bone.name == "hips" else 0
                bone.keyframe_insert("rotation_euler", frame=frame + 1)
                bone.keyframe_insert("location", frame=frame + 1)
        track = rig.animation_data.nla_tracks.new()
        track.name = action.name
        track.strips.new(action.name, 1, action)
    rig.animation_data.action = None


folder = Path(sys.argv[sys.argv.index("--") + 1]).resolve()
folder.mkdir(parents=True, exist_ok=True)
for build in (cottage, villager):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    build()
    # export_extras is "Include > Custom Properties" in the dialog.
    bpy.ops.export_scene.gltf(filepath=str(folder / f"{build.__name__}.glb"), export_extras=True)

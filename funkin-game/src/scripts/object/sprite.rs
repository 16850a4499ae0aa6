//! Flixel's sprites and texts.

use funkin_assets::Alignment;
use funkin_character::{Label, Play, Sprite};
use funkin_core::draw::Blend;
use funkin_core::geometry::Vec2;
use funkin_stage::{Body, SpriteId};

use super::{Access, Field, character, split};
use crate::scripts::value::{Loose, Value};
use crate::scripts::world::{World, camera_called};

/// Reads the first of an object's parts, or writes to them all. A move keeps them as they lie to each other.
pub(super) fn access(world: &mut World, parts: &[SpriteId], path: &str, access: Access<'_>) -> Field {
    let (&first, others) = parts.split_first()?;
    let place =
        |world: &World| world.scene.sprites.sprite(first).map_or(Vec2::ZERO, |sprite| sprite.position);
    let before = place(world);
    let field = of_node(world, first, path, access);
    let moved = place(world) - before;
    for &other in others.iter().filter(|_| access.0.is_some()) {
        match path {
            "x" | "y" => {
                world.scene.sprites.sprite_mut(other).into_iter().for_each(|sprite| sprite.position += moved)
            }
            _ => _ = of_node(world, other, path, access),
        }
    }
    field
}

fn of_node(world: &mut World, id: SpriteId, path: &str, access: Access<'_>) -> Field {
    if let Some(field) = character::access(world, id, path, access) {
        return Some(field);
    }
    let node = world.scene.sprites.get_mut(id)?;
    let own = node.label_mut().and_then(|label| of_label(label, path, access));
    if let Some(field) = own.or_else(|| of_sprite(node.sprite_mut(), path, access)) {
        return Some(field);
    }
    match path {
        "" => Some(node.name().into()),
        "camera" | "cameras" => {
            // A camera is passed by its name, alone or in a list, perhaps marked as an instance.
            let name = access.0.map(|value| value.get(0).unwrap_or(value).text());
            let camera = name.map(|name| camera_called(name.rsplit([':', '.']).next().unwrap_or_default()));
            node.camera = camera.unwrap_or(node.camera);
            Some(format!("cam{:?}", node.camera).into())
        }
        "exists" | "alive" => access.flag(&mut node.sprite_mut().visible),
        "danceEveryNumBeats" => access.wide(&mut node.bopper_mut()?.dance_every.0),
        "char" if matches!(node.body, Body::Icon(_)) => Some(Value::Null),
        "graphic.key" | "imageFile" => Some(world.state.made.get(&id).map(String::as_str).into()),
        "moves"
        | "pixelPerfectPosition"
        | "pixelPerfectRender"
        | "useColorTransform"
        | "useFramePixels"
        | "dirty"
        | "ID" => access.kept(world, &format!("{id:?}.{path}"), Value::Null),
        "shader" => access.inert(world, "shader", Value::Null),
        _ => None,
    }
}

fn of_label(label: &mut Label, path: &str, access: Access<'_>) -> Field {
    const FIELDS: [&str; 11] = [
        "text",
        "size",
        "fieldWidth",
        "fieldHeight",
        "wordWrap",
        "italic",
        "borderSize",
        "borderColor",
        "color",
        "alignment",
        "bold",
    ];
    FIELDS.contains(&path).then_some(())?;
    label.edit(|paragraph| match path {
        "text" => {
            access.0.inspect(|text| paragraph.text = text.text().into_owned());
            Some(paragraph.text.as_str().into())
        }
        "size" => access.float(&mut paragraph.style.size),
        "fieldWidth" => access.float(&mut paragraph.size.x),
        "fieldHeight" => access.float(&mut paragraph.size.y),
        "wordWrap" => access.flag(&mut paragraph.wraps),
        "italic" => access.flag(&mut paragraph.italic),
        "borderSize" => access.float(&mut paragraph.style.outline),
        "borderColor" => access.color(&mut paragraph.style.outline_color),
        "color" => access.color(&mut paragraph.style.color),
        "alignment" => {
            paragraph.alignment = match access.0.map(|name| name.text().trim().to_lowercase()).as_deref() {
                None => paragraph.alignment,
                Some("center") => Alignment::Center,
                Some("right") => Alignment::Right,
                Some(_) => Alignment::Left,
            };
            Some(format!("{:?}", paragraph.alignment).to_lowercase().into())
        }
        _ => Some(false.into()),
    })
}

fn of_sprite(sprite: &mut Sprite, path: &str, access: Access<'_>) -> Field {
    match split(path) {
        (axis @ ("x" | "y"), "") => access.point(&mut sprite.position, axis),
        ("width", "") => access.float(&mut sprite.size.x),
        ("height", "") => access.float(&mut sprite.size.y),
        ("alpha", "") => access.through(sprite.alpha, |alpha| sprite.alpha = alpha.clamp(0.0, 1.0)),
        ("angle", "") => access.float(&mut sprite.angle),
        ("angularVelocity", "") => access.float(&mut sprite.spin),
        ("visible", "") => access.flag(&mut sprite.visible),
        ("flipX", "") => access.flag(&mut sprite.flip_x),
        ("flipY", "") => access.flag(&mut sprite.flip_y),
        ("antialiasing", "") => access.flag(&mut sprite.smooth),
        ("color", "") => access.color(&mut sprite.tint),
        ("active", "") => {
            access.switch(sprite.animation_speed != 0.0, |is_on| sprite.animation_speed = is_on.into())
        }
        ("scale", part) => access.point(&mut sprite.scale, part),
        ("offset", part) => access.point(&mut sprite.offset, part),
        ("origin", part) => access.point(&mut sprite.origin, part),
        ("velocity", part) => access.point(&mut sprite.velocity, part),
        ("acceleration", part) => access.point(&mut sprite.acceleration, part),
        ("scrollFactor", part) => access.point(&mut sprite.scroll, part),
        ("frameWidth", "")
        | ("_frame" | "frame", "frame.width" | "sourceSize.x")
        | ("graphic" | "pixels", "width") => Some(sprite.frame().size().x.into()),
        ("frameHeight", "")
        | ("_frame" | "frame", "frame.height" | "sourceSize.y")
        | ("graphic" | "pixels", "height") => Some(sprite.frame().size().y.into()),
        ("blend", "") => {
            sprite.blend = access.0.map_or(sprite.blend, blend);
            Some(format!("{:?}", sprite.blend).to_lowercase().into())
        }
        ("colorTransform", part) => of_color_transform(sprite, part, access),
        ("animation" | "anim", part) => of_animation(sprite, part, access),
        ("atlas", part) => of_sprite(sprite, part, access),
        _ => None,
    }
}

/// A mode by its name, or by its number in OpenFL.
fn blend(value: &Value) -> Blend {
    const NUMBERED: [(f64, &str); 6] = [
        (0.0, "add"),
        (2.0, "darken"),
        (8.0, "lighten"),
        (9.0, "multiply"),
        (12.0, "screen"),
        (14.0, "subtract"),
    ];
    let numbered = NUMBERED.iter().find(|(number, _)| value.as_f64() == Some(*number)).map(|&(_, name)| name);
    Blend::from_name(numbered.unwrap_or(&value.text())).unwrap_or_default()
}

fn of_color_transform(sprite: &mut Sprite, path: &str, access: Access<'_>) -> Field {
    let channel = |name: &str| ["red", "green", "blue", "alpha"].iter().position(|own| *own == name);
    let matrix = &mut sprite.recolor;
    match path.strip_suffix("Multiplier").and_then(channel) {
        Some(3) => access.float(&mut matrix.alpha),
        Some(channel) => access.float(&mut matrix.rgb.col_mut(channel)[channel]),
        None => {
            let offset = &mut matrix.offset[channel(path.strip_suffix("Offset")?)?];
            access.through(*offset * 255.0, |level| *offset = level / 255.0)
        }
    }
}

fn of_animation(sprite: &mut Sprite, path: &str, access: Access<'_>) -> Field {
    let (index, is_reversed) = (sprite.frame_index(), sprite.is_reversed());
    let playing = sprite.playing().map(|(def, count)| (def.name.clone(), def.fps, def.looped, count));
    let (name, fps, looped, count) = playing.clone().unwrap_or_default();
    match path.strip_prefix("curAnim.").unwrap_or(path) {
        "name" | "lastPlayedAnim" | "curSymbol.name" | "curAnim" => {
            access.0.inspect(|name| _ = sprite.play(&name.text(), Play::CONTINUE));
            Some(sprite.animation().into())
        }
        "finished" => access.switch(playing.is_some() && sprite.is_finished(), |is_over| {
            if is_over {
                sprite.finish()
            }
        }),
        "curFrame" => access.through(index as f32, |index| sprite.seek(index as usize, is_reversed)),
        "reversed" => access.switch(is_reversed, |reversed| sprite.seek(index, reversed)),
        "paused" => access
            .switch(sprite.animation_speed == 0.0, |is_paused| sprite.animation_speed = (!is_paused).into()),
        "timeScale" => access.float(&mut sprite.animation_speed),
        "frameRate" | "framerate" => access
            .through(fps, |fps| _ = sprite.change_animation(&name, |def| def.fps = fps.clamp(0.0, 1000.0))),
        "looped" => {
            access.switch(looped, |looped| _ = sprite.change_animation(&name, |def| def.looped = looped))
        }
        "numFrames" if path == "numFrames" => {
            Some(sprite.frames().described().map(<[_]>::len).sum::<usize>().max(count).into())
        }
        "numFrames" | "length" | "frames.length" => Some(count.into()),
        field @ ("frameIndex" | "frameName") => of_frame(sprite, field == "frameName", access),
        _ => None,
    }
}

/// The frame that is shown, by its place in the sheet or by its name there.
fn of_frame(sprite: &mut Sprite, by_name: bool, access: Access<'_>) -> Field {
    let frames = sprite.frames().clone();
    if let Some(wanted) = access.0 {
        let mut all = frames.described().flatten();
        let found = if by_name {
            all.find(|(name, _)| *name == wanted.text())
        } else {
            all.nth(wanted.float() as usize)
        };
        found.into_iter().for_each(|(_, frame)| sprite.show_in_place(frame.clone()));
        return Some(wanted.clone());
    }
    let (place, name) = sprite
        .playing()
        .and_then(|(def, _)| frames.locate(&def.frames, sprite.frame_index()))
        .unwrap_or_default();
    Some(if by_name { name.into() } else { place.into() })
}

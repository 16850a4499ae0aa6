//! Where a Sparrow frame's pixels land, and which frames a prefix picks.

use funkin_assets::{Assets, Frame, Frames};
use funkin_core::diagnostic::Report;
use funkin_core::draw::{DrawList, Paint, Quad};
use funkin_core::geometry::{Rect, vec2};
use funkin_core::model::{AssetRef, FrameQuery, Matching, SheetFormat, SheetRef};
use funkin_tests::TestMod;

const TRIMMED: &str =
    r#"x="10" y="20" width="30" height="40" frameX="-5" frameY="-8" frameWidth="50" frameHeight="60""#;

/// The frames on an image of 100 by 100, each given by its attributes.
fn sheet(frames: &[String]) -> Frames {
    let elements: String = frames.iter().map(|frame| format!("<SubTexture {frame}/>")).collect();
    let library = TestMod::default()
        .image("sheet", [100, 100], [255; 3])
        .file("images/sheet.xml", format!("<TextureAtlas>{elements}</TextureAtlas>"))
        .library();
    let assets = Assets::new(library.mods().view(), Report::default());
    assets.frames(&SheetRef::new(AssetRef::image("sheet"), SheetFormat::Sparrow)).unwrap()
}

fn frame(attributes: &str) -> Frame {
    sheet(&[format!(r#"name="a0000" {attributes}"#)]).first()
}

fn drawn(frame: &Frame, mirrored: bool) -> Option<Quad> {
    let mut list = DrawList::default();
    frame.draw(frame.mirrored(mirrored, false), Paint::default(), &mut list);
    list.quads().next().copied()
}

fn covered(frame: &Frame, mirrored: bool) -> [f32; 4] {
    let quad = drawn(frame, mirrored).unwrap();
    let Rect { min, max } = quad.part.transformed(quad.transform);
    [min.x, max.x, min.y, max.y].map(f32::round)
}

#[test]
fn trimmed_pixels_lie_and_mirror_in_the_full_box() {
    let frame = frame(TRIMMED);
    assert_eq!(frame.size(), vec2(50.0, 60.0));
    assert_eq!(
        [covered(&frame, false), covered(&frame, true)],
        [[5.0, 35.0, 8.0, 48.0], [15.0, 45.0, 8.0, 48.0]]
    );
}

#[test]
fn a_rotated_frame_is_turned_back() {
    let turned = frame(&format!(r#"{TRIMMED} rotated="true""#));
    assert_eq!(covered(&turned, false), [5.0, 45.0, 8.0, 38.0]);
    let place = |point| drawn(&turned, false).unwrap().transform.transform_point2(point).round();
    assert_eq!([place(vec2(0.0, 0.0)), place(vec2(30.0, 0.0))], [vec2(5.0, 38.0), vec2(5.0, 8.0)]);
    assert_eq!(frame(r#"x="10" y="20" width="30" height="40" rotated="true""#).size(), vec2(40.0, 30.0));
}

#[test]
fn a_frame_that_leaves_its_image_keeps_its_box() {
    let frame = frame(r#"x="90" y="0" width="30" height="10""#);
    assert_eq!((frame.size(), covered(&frame, false)), (vec2(30.0, 10.0), [0.0, 10.0, 0.0, 10.0]));
}

#[test]
fn an_empty_frame_is_blank_and_keeps_its_turn() {
    let frames = sheet(
        &[1, 0, 1]
            .iter()
            .enumerate()
            .map(|(place, side)| format!(r#"name="a000{place}" x="0" y="0" width="{side}" height="{side}""#))
            .collect::<Vec<_>>(),
    );
    let shown: Vec<_> =
        frames.select(&FrameQuery::prefix("a")).iter().map(|frame| drawn(frame, false).is_some()).collect();
    assert_eq!(shown, [true, false, true]);
}

#[test]
fn a_prefix_picks_every_name_that_starts_with_it_in_flixels_order() {
    let names = ["L0000", "L0001", "L MISS0000", "L MISS0001"];
    let frames = sheet(
        &[0, 1, 2, 3]
            .map(|place| format!(r#"name="{}" x="0" y="0" width="{}" height="1""#, names[place], place + 1)),
    );
    let picked = |name: &str, indices: &[i64]| {
        let query = FrameQuery::Named {
            name: name.into(),
            matching: Matching::PrefixOrLabel,
            indices: indices.into(),
        };
        frames.select(&query).iter().map(|frame| names[frame.size().x as usize - 1]).collect::<Vec<_>>()
    };
    assert_eq!(picked("L", &[]), ["L0000", "L MISS0000", "L MISS0001", "L0001"]);
    assert_eq!(picked("L0", &[]), ["L0000", "L0001"]);
    assert_eq!(picked("L", &[1, 7, 0]), ["L0001", "L0000"]);
}

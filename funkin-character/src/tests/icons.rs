//! Health icons.

use funkin_core::model::{SheetFormat, SheetRef, Side};

use super::*;
use crate::HealthIcon;

fn icon(fixture: &Fixture, side: Side) -> HealthIcon {
    let def = fixture.def().icon;
    let frames = fixture.assets().frames(&SheetRef::new(def.image.clone(), SheetFormat::Any)).unwrap();
    HealthIcon::new(&def, frames, side)
}

fn vslice_icon(fields: Value, size: [u32; 2], side: Side) -> HealthIcon {
    icon(&vslice(json!({"healthIcon": fields})).with_image("images/icons/icon-c", size), side)
}

fn psych_icon(id: &str, size: [u32; 2]) -> HealthIcon {
    icon(&psych(json!({"healthicon": id})).with_image(&format!("images/icons/{id}"), size), Side::Opponent)
}

/// The left edge of the cell that is shown at each side of the two thresholds.
fn cells(mut icon: HealthIcon) -> [u32; 4] {
    [0.19, 0.2, 0.8, 0.81].map(|share| {
        icon.show_health(share);
        let mut left = None;
        icon.sprite.frame().regions(&mut |region| left = Some(region.corner.x));
        left.unwrap()
    })
}

fn placed(mut icon: HealthIcon, x: f32) -> Rect {
    icon.place(vec2(x, 652.0));
    icon.sprite.bounds()
}

#[test]
fn a_strip_has_a_normal_a_losing_and_a_winning_cell() {
    assert_eq!(cells(psych_icon("a", [450, 150])), [150, 0, 0, 300]);
    assert_eq!(cells(psych_icon("a", [300, 150])), [150, 0, 0, 0]);
    assert_eq!(cells(psych_icon("a", [150, 150])), [0; 4]);
    assert_eq!(cells(vslice_icon(json!({}), [450, 150], Side::Player)), [150, 0, 0, 300]);
    assert_eq!(
        cells(icon(&fnfbr(json!({})).with_image("characters/c/healthicon", [300, 150]), Side::Player))[0],
        150
    );
}

#[test]
fn a_strip_of_cells_that_are_far_from_square_is_cut_in_two() {
    assert_eq!(cells(psych_icon("a", [370, 150])), [185, 0, 0, 0]);
}

#[test]
fn icons_meet_at_their_inner_edges() {
    assert_eq!(
        placed(vslice_icon(json!({}), [300, 150], Side::Player), 614.0),
        rect(614.0, 577.0, 150.0, 150.0)
    );
    assert_eq!(
        placed(vslice_icon(json!({}), [300, 150], Side::Opponent), 666.0),
        rect(516.0, 577.0, 150.0, 150.0)
    );
    assert_eq!(placed(psych_icon("a", [400, 200]), 666.0), rect(491.0, 552.0, 200.0, 200.0));
}

#[test]
fn scale_and_offsets_size_and_move_an_icon() {
    let icon = vslice_icon(json!({"scale": 0.5, "offsets": [10, -20]}), [300, 150], Side::Player);
    assert_eq!(placed(icon, 614.0), rect(604.0, 634.5, 75.0, 75.0));
}

#[test]
fn a_pixel_icon_has_small_cells_that_are_scaled_up_and_not_smoothed() {
    let icon = vslice_icon(json!({"isPixel": true}), [64, 32], Side::Player);
    assert_eq!((cells(icon.clone())[0], icon.sprite.smooth), (32, false));
    assert_near(placed(icon, 0.0).size(), [150.0, 150.0]);
    assert!(!vslice_icon(json!({"antialiasing": false}), [300, 150], Side::Player).sprite.smooth);
    assert!(!psych_icon("a-pixel", [300, 150]).sprite.smooth);
    assert!(psych_icon("a", [300, 150]).sprite.smooth);
}

#[test]
fn the_players_icon_is_mirrored_against_its_file() {
    let mirrored =
        |flip| Side::ALL.map(|side| vslice_icon(json!({"flipX": flip}), [300, 150], side).sprite.flip_x);
    assert_eq!([false, true].map(mirrored), [[true, false], [false, true]]);
}

#[test]
fn an_icon_is_found_with_and_without_its_prefix() {
    for stem in ["images/icons/other", "images/icons/icon-other"] {
        for fixture in [vslice(json!({"healthIcon": {"id": "other"}})), psych(json!({"healthicon": "other"}))]
        {
            assert_eq!(cells(icon(&fixture.with_image(stem, [300, 150]), Side::Player))[0], 150);
        }
    }
}

#[test]
fn a_bop_swells_it_by_a_fifth_that_dies_away() {
    let width_after = |fields, millis| {
        let mut icon = vslice_icon(fields, [300, 150], Side::Player);
        icon.bop();
        icon.update(Millis(millis));
        placed(icon, 0.0).size().x.round()
    };
    assert_eq!([0.0, 100.0, 1000.0].map(|millis| width_after(json!({}), millis)), [180.0, 162.0, 150.0]);
    assert_eq!(width_after(json!({"shouldBop": false}), 0.0), 150.0);
}

fn animated(states: &[&str]) -> HealthIcon {
    let frame = |state| format!(r#"<SubTexture name="{state}0000" x="0" y="0" width="30" height="30"/>"#);
    let sheet = format!("<TextureAtlas>{}</TextureAtlas>", states.iter().map(frame).collect::<String>());
    icon(&vslice(json!({})).with_sheet("images/icons/icon-c", "xml", sheet), Side::Player)
}

/// The animations through which an icon goes, given time, when health changes to `share`.
fn way_to(icon: &mut HealthIcon, share: f64) -> Vec<String> {
    let tick = |_| {
        icon.show_health(share);
        icon.update(Millis(20.0));
        icon.sprite.animation().unwrap().to_owned()
    };
    let mut way: Vec<_> = (0..20).map(tick).collect();
    way.dedup();
    way
}

#[test]
fn an_animated_icon_goes_through_its_transitions() {
    let mut icon =
        animated(&["idle", "losing", "winning", "toLosing", "fromLosing", "toWinning", "fromWinning"]);
    assert_eq!(way_to(&mut icon, 0.1), ["toLosing", "losing"]);
    assert_eq!(way_to(&mut icon, 0.9), ["fromLosing", "idle", "toWinning", "winning"]);
    assert_eq!(way_to(&mut icon, 0.5), ["fromWinning", "idle"]);
    icon.bop();
    assert_near(placed(icon, 0.0).size(), [150.0, 150.0]);
}

#[test]
fn an_animated_icon_does_without_what_it_lacks() {
    let mut icon = animated(&["idle", "losing", "toWinning"]);
    assert_eq!(way_to(&mut icon, 0.1), ["losing"]);
    assert_eq!(way_to(&mut icon, 0.9), ["idle"]);
}

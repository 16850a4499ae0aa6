//! Every kind of sheet, alone and mixed, and what happens when one is faulty.

use crate::Performer;
use funkin_core::diagnostic::Code;
use funkin_core::draw::Command;

use super::*;
use crate::Play;

/// A Sparrow sheet of one frame, which has the row of `left`.
fn lone_frame(name: &str, width: u32) -> String {
    format!(
        r#"<TextureAtlas><SubTexture name="{name}0000" x="0" y="2" width="{width}" height="1"/></TextureAtlas>"#
    )
}

/// Adds an Animate atlas. Its one piece is 20×40 when upright, and stands at (-10, -40) and then,
/// twice as large, at (30, -80). `label` names both frames; the symbol `clip` has two pieces in turn.
fn with_atlas(fixture: Fixture, folder: &str, label: &str, first: Option<Value>) -> Fixture {
    let piece = |name: &str, matrix: [i32; 6]| json!({"ASI": {"N": name, "MX": matrix}});
    let timeline = |label: &str, elements: [Value; 2]| json!({"L": [{"FR": elements.map(|element| json!({"N": label, "DU": 1, "E": [element]}))}]});
    let poses = [first.unwrap_or(piece("p", [1, 0, 0, 1, -10, -40])), piece("p", [2, 0, 0, 2, 30, -80])];
    let clip = timeline("", ["p", "q"].map(|name| piece(name, [1, 0, 0, 1, 0, 0])));
    let stage = json!({"SI": {"SN": "main", "MX": [1, 0, 0, 1, 300, 400]}});
    let animation = json!({
        "AN": {"SN": "main", "STI": stage, "TL": timeline(label, poses)},
        "SD": {"S": [{"SN": "clip", "TL": clip}]},
    });
    let sprites = [("p", 0), ("q", 20)].map(
        |(name, y)| json!({"SPRITE": {"name": name, "x": 0, "y": y, "w": 40, "h": 20, "rotated": true}}),
    );
    fixture
        .with_file(&format!("images/{folder}/Animation.json"), animation)
        .with_file(&format!("images/{folder}/spritemap1.json"), json!({"ATLAS": {"SPRITES": sprites}}))
        .with_image(&format!("images/{folder}/spritemap1"), [64, 64])
}

/// A V-Slice character of that atlas, whose corner is at (100, 200).
fn animated(mut fields: Value) -> Fixture {
    (fields["renderType"], fields["assetPath"]) = ("animateatlas".into(), "atlas".into());
    if fields["only_animations"].is_null() {
        fields["only_animations"] = json!([vslice_entry("idle", "Idle")]);
    }
    with_atlas(vslice(fields), "atlas", "Idle", None).on(Slot::at_feet(vec2(140.0, 280.0)))
}

/// The corner of the piece in the animation's two frames.
fn piece_corners(mut character: Character) -> [Vec2; 2] {
    [0, 50].map(|millis| {
        wait(&mut character, millis);
        drawn(&character)[0].bounds().min
    })
}

fn width_of(character: &mut Character, animation: &str) -> f32 {
    assert!(character.play(animation, Play::RESTART), "{animation}");
    character.sprite().bounds().size().x
}

#[test]
fn the_render_type_chooses_between_a_packer_and_a_sparrow_description() {
    let width = |render_type| {
        let fixture =
            vslice(json!({"renderType": render_type, "only_animations": [vslice_entry("idle", "idle")]}));
        width_of(&mut fixture.with_file("images/c.txt", "idle_0 = 0 0 7 9").load(), "idle")
    };
    assert_eq!((width("packer"), width("sparrow")), (7.0, 400.0));
}

#[test]
fn texture_packer_json_serves_psych_and_fnfbr() {
    let frame = json!({"frame": {"x": 0, "y": 0, "w": 4, "h": 3}, "sourceSize": {"w": 50, "h": 60}});
    let sheet = json!({"frames": {"idle0000": frame}});
    let fields = json!({"only_animations": [entry("idle", "idle")]});
    let mut own = fields.clone();
    own["image"] = "packed".into();
    let psych = psych(own).with_sheet("images/packed", "json", &sheet);
    for fixture in [psych, fnfbr(fields).with_file("characters/c/character.json", &sheet)] {
        assert_eq!(width_of(&mut fixture.load(), "idle"), 50.0);
    }
}

#[test]
fn each_dialect_pools_further_sheets() {
    let multi = vslice(json!({
        "renderType": "multisparrow",
        "animations": [{"name": "hey", "prefix": "wave", "assetPath": "shared:more"}],
    }));
    let listed = psych(json!({"image": "c, more", "animations": [entry("hey", "wave")]}));
    let numbered = fnfbr(json!({"animations": [entry("hey", "wave")]}));
    for (fixture, stem) in
        [(multi, "shared/images/more"), (listed, "images/more"), (numbered, "characters/c/character-1")]
    {
        let mut character = fixture.with_sheet(stem, "xml", lone_frame("wave", 9)).load();
        assert_eq!(
            (width_of(&mut character, "idle"), width_of(&mut character, "hey")),
            (400.0, 9.0),
            "{stem}"
        );
    }
}

#[test]
fn vslice_puts_the_corner_of_an_atlases_bounds_at_the_position() {
    assert_eq!(piece_corners(animated(json!({})).load()), [vec2(100.0, 240.0), vec2(140.0, 200.0)]);
    assert_eq!(
        piece_corners(animated(json!({"flipX": true})).load()),
        [vec2(160.0, 240.0), vec2(100.0, 200.0)]
    );
}

#[test]
fn the_stage_matrix_keeps_the_authored_coordinates() {
    let character = animated(json!({"atlasSettings": {"applyStageMatrix": true}})).load();
    assert_eq!(character.sprite().bounds(), rect(390.0, 520.0, 80.0, 80.0));
    assert_eq!(piece_corners(character), [vec2(390.0, 560.0), vec2(430.0, 520.0)]);
}

#[test]
fn psych_puts_an_atlases_registration_point_at_the_position() {
    let fixture =
        psych(json!({"image": "atlas", "position": [0, 100], "only_animations": [entry("idle", "main")]}));
    let character = with_atlas(fixture, "atlas", "", None).load();
    assert_eq!(character.middle(), vec2(100.0, 200.0));
    assert_eq!(piece_corners(character), [vec2(90.0, 160.0), vec2(130.0, 120.0)]);
}

#[test]
fn an_animation_can_be_a_symbol_or_some_frames_of_a_label_or_undeclared() {
    let symbol = json!({"name": "hey", "prefix": "clip", "animType": "symbol"});
    let backwards = json!({"name": "idle", "prefix": "Idle", "frameIndices": [1, 0], "offsets": [0, 10]});
    let mut character = animated(json!({"only_animations": [backwards, symbol]})).load();
    assert_eq!(piece_corners(character.clone()), [vec2(140.0, 190.0), vec2(100.0, 230.0)]);
    assert_eq!((width_of(&mut character, "hey"), width_of(&mut character, "Idle")), (20.0, 80.0));
    assert_eq!(top_left(&character), vec2(100.0, 190.0));
}

#[test]
fn movie_clips_play_unless_the_settings_turn_swf_mode_off() {
    let row_shown = |settings: Value| {
        let clip = json!({"SI": {"SN": "clip", "ST": "MC", "FF": 1}});
        let character =
            with_atlas(animated(json!({"atlasSettings": settings})), "atlas", "Idle", Some(clip)).load();
        drawn(&character)[0].region.corner.y
    };
    assert_eq!([Value::Null, json!({"swfMode": true}), json!({})].map(row_shown), [20, 20, 0]);
}

fn first_layer(character: &Character) -> Option<funkin_core::draw::Layer> {
    let mut list = DrawList::default();
    character.draw(&Viewpoint::default(), &mut list);
    match &list.commands()[0] {
        Command::BeginLayer(layer) => Some(layer.clone()),
        _ => None,
    }
}

#[test]
fn a_render_texture_fades_the_figure_as_a_whole() {
    let layer_alpha = |flatten| {
        let mut character = animated(json!({"atlasSettings": {"useRenderTexture": flatten}})).load();
        character.sprite_mut().alpha = 0.5;
        first_layer(&character).map(|layer| layer.paint.color.alpha)
    };
    assert_eq!([true, false].map(layer_alpha), [Some(0.5), None]);
}

#[test]
fn a_lower_filter_quality_blurs_more_coarsely_and_caching_changes_no_picture() {
    let blurred = |settings: Value| {
        let clip = json!({"SI": {"SN": "clip", "ST": "MC", "F": {"BLF": {"BLX": 16, "BLY": 16, "Q": 1}}}});
        with_atlas(animated(json!({"atlasSettings": settings})), "atlas", "Idle", Some(clip)).load()
    };
    let coarseness =
        |quality| match first_layer(&blurred(json!({"filterQuality": quality}))).unwrap().filters.unwrap()[0]
        {
            funkin_core::draw::Filter::Blur { coarseness, .. } => coarseness,
            other => panic!("{other:?} is no blur"),
        };
    assert_near(coarseness(0), [1.0, 1.0]);
    assert_near(coarseness(1), [2.917, 2.917]);
    let cached = blurred(json!({"cacheOnLoad": true}));
    assert!(cached.def.sheets[0].animate.cache_on_load);
    assert_eq!(drawn(&cached), drawn(&blurred(json!({}))));
}

#[test]
fn atlases_and_sheets_mix_within_a_character() {
    let animations = [
        json!({"name": "idle", "prefix": "Idle", "assetPath": "atlas", "renderType": "animateatlas"}),
        json!({"name": "firstDeath", "prefix": "Dies", "assetPath": "death", "renderType": "animateatlas"}),
        json!({"name": "hey", "prefix": "extra", "assetPath": "c", "renderType": "sparrow"}),
    ];
    for (render_type, main) in [("multianimateatlas", "atlas"), ("multisparrow", "c")] {
        let fixture =
            vslice(json!({"renderType": render_type, "assetPath": main, "only_animations": animations}));
        let mut character =
            with_atlas(with_atlas(fixture, "atlas", "Idle", None), "death", "Dies", None).load();
        let widths = ["idle", "firstDeath", "hey"].map(|name| width_of(&mut character, name));
        assert_eq!(widths, [80.0, 80.0, 400.0], "{render_type}");
    }
}

#[test]
fn an_animation_without_frames_is_reported_and_the_others_play() {
    let (character, diagnostics) = psych(json!({"animations": [entry("hey", "exrta")]})).try_load();
    assert_eq!(name(&character.unwrap()), "idle");
    let [diagnostic] = diagnostics.as_slice() else { panic!("{diagnostics:?}") };
    assert_eq!(diagnostic.code, Code::MissingAnimation);
    assert!(
        diagnostic.message.contains("\"hey\"") && diagnostic.message.contains("\"extra\""),
        "{diagnostic}"
    );
}

#[test]
fn a_character_that_cannot_be_had_names_its_file_and_field() {
    for (fixture, code, field) in [
        (vslice(json!({"assetPath": "nowhere"})), Code::MissingImage, "assetPath"),
        (psych(json!({"image": "nowhere"})), Code::MissingImage, "image"),
        (vslice(json!({"only_animations": []})), Code::MissingField, "animations"),
        (psych(json!({"only_animations": []})), Code::MissingField, "animations"),
        (fnfbr(json!({"only_animations": [], "clone": ""})), Code::MissingField, "animations"),
        (vslice(json!({"version": "2.0.0"})), Code::UnsupportedVersion, "version"),
    ] {
        let fault = fixture.try_load().0.unwrap_err();
        assert_eq!((fault.code, fault.location.file.as_deref()), (code, Some(fixture.files[0].name())));
        assert!(fault.message.contains(&format!("\"{field}\"")), "{fault}");
    }
}

#[test]
fn an_atlas_that_contains_itself_is_an_error() {
    let fixture = with_atlas(animated(json!({})), "atlas", "Idle", Some(json!({"SI": {"SN": "main"}})));
    let fault = fixture.try_load().0.unwrap_err();
    assert_eq!(
        (fault.code, fault.location.file.as_deref()),
        (Code::BadAtlas, Some("images/atlas/Animation.json"))
    );
}

#[test]
fn a_clipped_timeline_is_drawn_through_a_mask() {
    let mut character = animated(json!({})).load();
    character.sprite_mut().clip = Some(rect(0.0, 50.0, 10.0, 15.0));
    let quads = drawn(&character);
    assert_eq!(quads.len(), 2);
    assert_near(quads[0].bounds().size(), [20.0, 40.0]);
    assert_near(quads[1].bounds().size(), [10.0, 15.0]);
}

use super::*;

pub(super) const SHORT_KEYS: &str = r##"{
  "AN": {"N": "doc", "SN": "main", "STI": {"SI": {"SN": "main", "MX": [1, 0, 0, 1, 3, 4], "TRP": {"x": 1, "y": 2}}},
    "TL": {"L": [
      {"LN": "hole", "LT": "Clp", "FR": [{"I": 1, "DU": 2, "N": "idle", "B": 0, "E": []}]},
      {"LN": "body", "Clpb": "hole", "FR": [{"I": 0, "DU": 3, "E": [
        {"SI": {"SN": "arm", "ST": "G", "FF": 1, "LF": 2, "LP": "PO", "C": {"M": "T", "TC": "#FF0000", "TM": 0.5}}},
        {"SI": {"SN": "arm", "ST": "B", "LP": "SF", "C": {"M": "CBRT", "BRT": 0.5}}},
        {"SI": {"SN": "arm", "ST": "MC", "IN": "_bl9_",
          "C": {"M": "AD", "RM": 0.1, "GM": 0.2, "BM": 0.3, "AM": 0.4, "RO": 1, "GO": 2, "BO": 3, "AO": 4},
          "F": {"BLF": {"BLX": 2, "BLY": 3, "Q": 2}, "ACF": {"BRT": 1, "CT": 2, "SAT": 3, "H": 4}}}}]}]}]}},
  "SD": {"S": [{"SN": "arm", "TL": {"L": [{"LN": "a", "FR": [{"I": 0, "DU": 4, "E": [
    {"ASI": {"N": "0", "M3D": [1, 2, 0, 0, 3, 4, 0, 0, 0, 0, 1, 0, 5, 6, 0, 1]}}]}]}]}}]},
  "MD": {"FRT": 30}
}"##;

const LONG_KEYS: &str = r##"{
  "ANIMATION": {"name": "doc", "SYMBOL_name": "main",
    "StageInstance": {"SYMBOL_Instance": {"Matrix": [1, 0, 0, 1, 3, 4], "transformationPoint": {"x": 1, "y": 2}}},
    "TIMELINE": {"LAYERS": [
      {"Layer_name": "hole", "Layer_type": "Clipper", "Frames": [{"index": 1, "duration": 2, "name": "idle", "blend": 0}]},
      {"Layer_name": "body", "Clipped_by": "hole", "Frames": [{"index": 0, "duration": 3, "elements": [
        {"SYMBOL_Instance": {"SYMBOL_name": "arm", "symbolType": "graphic", "firstFrame": 1, "lastFrame": 2,
          "loop": "playonce", "color": {"mode": "Tint", "tintColor": "#FF0000", "tintMultiplier": 0.5}}},
        {"SYMBOL_Instance": {"SYMBOL_name": "arm", "symbolType": "button", "loop": "singleframe",
          "color": {"mode": "Brightness", "brightness": 0.5}}},
        {"SYMBOL_Instance": {"SYMBOL_name": "arm", "symbolType": "movieclip", "Instance_Name": "_bl9_",
          "color": {"mode": "Advanced", "RedMultiplier": 0.1, "greenMultiplier": 0.2, "blueMultiplier": 0.3,
            "alphaMultiplier": 0.4, "redOffset": 1, "greenOffset": 2, "blueOffset": 3, "AlphaOffset": 4},
          "filters": {"BlurFilter": {"blurX": 2, "blurY": 3, "quality": 2},
            "AdjustColorFilter": {"brightness": 1, "contrast": 2, "saturation": 3, "hue": 4}}}}]}]}]}},
  "SYMBOL_DICTIONARY": {"Symbols": [{"SYMBOL_name": "arm", "TIMELINE": {"LAYERS": [{"Layer_name": "a", "Frames": [
    {"index": 0, "duration": 4, "elements": [{"ATLAS_SPRITE_instance": {"name": "0",
      "Matrix3D": {"m00": 1, "m01": 2, "m10": 3, "m11": 4, "m30": 5, "m31": 6, "m33": 1}}}]}]}]}}]},
  "metadata": {"framerate": 30.0}
}"##;

#[test]
fn both_spellings_give_the_same_model() {
    let report = Report::default();
    let [short, long] = [("a.json", SHORT_KEYS), ("b.json", LONG_KEYS)]
        .map(|(name, json)| Animation::read(&Text::new(name, json), &report).unwrap());
    assert_eq!(report.diagnostics(), []);
    assert_eq!(short, long);
    let printed = serde_json::to_value(short).unwrap();
    assert_eq!(printed, serde_json::to_value(long).unwrap());
    assert_eq!(printed["frame_rate"], 30.0);
    let clip = &printed["symbols"][0]["layers"][1]["keyframes"][0]["elements"][2];
    assert_eq!([&clip["symbol"], &clip["blend"], &clip["filters"][0]["kind"]], ["arm", "multiply", "blur"]);
}

#[test]
fn the_first_form_of_matrix_that_is_there_counts() {
    let cells = |mut fields: Value| {
        fields["N"] = "0".into();
        let atlas = load(&showing(&[json!({"ASI": fields})], &[]));
        (Affine2::from_translation(-ORIGIN) * first_quad(&atlas).transform)
            .to_cols_array()
            .map(|cell| cell as i32)
    };
    let sixteen: Vec<_> = (0..16).collect();
    let position = json!({"x": 7, "y": 8});
    assert_eq!(cells(json!({"MX": [6, 5, 4, 3, 2, 1], "M3D": sixteen})), [6, 5, 4, 3, 2, 1]);
    assert_eq!(cells(json!({"M3D": sixteen, "POS": position})), [0, 1, 4, 5, 12, 13]);
    assert_eq!(cells(json!({"POS": position})), [1, 0, 0, 1, 7, 8]);
    assert_eq!(cells(json!({})), [1, 0, 0, 1, 0, 0]);
}

#[test]
fn a_2018_bitmap_stands_for_its_symbol() {
    let old = instance("hat", json!({"bitmap": {"name": "3", "Position": {"x": 1, "y": 2}}}));
    let atlas = load(&showing(&[old], &[]));
    assert_eq!(outline(&atlas, 0), "3");
    assert_eq!(atlas.bounds(atlas.symbol("hat").unwrap()), rect(1.0, 2.0, 10.0, 10.0));
}

#[test]
fn the_split_form_has_its_symbols_and_frame_rate_in_other_files() {
    let main = json!({"AN": still("main", &[instance("Parts/Left Arm", json!({}))])});
    let mut files = with_sheet(&main);
    files.push(text_file("metadata.json", json!({"FRT": 12})));
    files.push(text_file("LIBRARY/Parts/Left Arm.json", &still("", &[instance("Hand", json!({}))])["TL"]));
    files.push(text_file("LIBRARY/Hand.json", &still("", &[piece("2")])["TL"]));
    let (atlas, diagnostics) = load_files(files, Settings::default());
    let atlas = atlas.unwrap();
    assert_eq!((outline(&atlas, 0).as_str(), atlas.frame_rate(), diagnostics), ("2", 12.0, vec![]));

    let report = Report::default();
    Animation::read(&Text::new("Animation.json", main.to_string()), &report).unwrap();
    assert_eq!(report.diagnostics(), []);
}

#[test]
fn all_spritemaps_share_one_name_space() {
    let mut renamed = spritemap(&[sprite("b", [2, 0, 1, 1], false)]);
    renamed["meta"] = json!({"image": "Other.png"});
    let files = vec![
        text_file("Animation.json", showing(&[piece("a"), piece("b")], &[still("count", &[])])),
        text_file("spritemap.json", format!("\u{FEFF}{}", spritemap(&[sprite("a", [1, 0, 1, 1], false)]))),
        png("spritemap.png"),
        text_file("spritemap2.json", renamed),
        png("Other.png"),
    ];
    let (atlas, diagnostics) = load_files(files, Settings::default());
    assert_eq!(diagnostics, []);
    let list = drawn(&atlas.unwrap(), 0);
    let regions: Vec<_> = list.quads().map(|quad| (quad.region.image.0, quad.region.corner.x)).collect();
    assert_eq!(regions, [(1, 1), (2, 2)]);
}

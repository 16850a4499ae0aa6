//! The sizes and places are by the arithmetic of Flixel's `FlxBitmapText`.

use funkin_core::draw::DrawList;
use funkin_core::geometry::Affine2;
use funkin_tests::Picture;

use super::checks::{passes, scripted};

const TEXT: &str = "common lineHeight=10\nchar id=65 x=0 y=0 width=8 height=9 xoffset=-1 yoffset=3 xadvance=7
char id=66 x=8 y=0 width=5 height=9 xoffset=2 yoffset=0 xadvance=9\nchar id=32 xadvance=4\nkerning first=65 second=66 amount=-2";

/// Runs code in which `text` is "AB A" in a font.
#[track_caller]
fn check(font: &str, code: &str) {
    let xml = TEXT
        .lines()
        .map(|line| format!("<{}\"/>", line.replace('=', "=\"").replace(' ', "\" ").replacen("\" ", " ", 1)));
    // A letter of 3 by 4 pixels and one of 5 by 2.
    let is_letter =
        |x, y| (1..4).contains(&x) && (1..5).contains(&y) || (5..10).contains(&x) && (1..3).contains(&y);
    let apart = Picture::from_fn(20, 10, |x, y| if is_letter(x, y) { [255; 3] } else { [9; 3] });
    let code = format!(
        "function create() {{ var text = new FlxBitmapText(0, 0, 'AB A', FlxBitmapFont.{font}); {code} done(); }}"
    );
    let song = scripted(&code).file("fonts/f.png", apart.to_png());
    passes(&song.file("fonts/text.fnt", TEXT).file("fonts/xml.fnt", xml.collect::<String>()), 0.1);
}

#[test]
fn each_kind_of_font_gives_a_text_its_size() {
    for form in ["text", "xml"] {
        // The overhang, three advances and the last letter's own width; the lowest letter makes the line.
        check(
            &format!("fromAngelCode('assets/fonts/f.png', 'assets/fonts/{form}.fnt')"),
            "same([text.width, text.height], [1 + 7 + 9 + 4 + 8, 12]);",
        );
    }
    check(
        "fromMonospace('assets/fonts/f.png', 'AB', FlxPoint.get(6, 5))",
        "same([text.width, text.height], [24, 5]);",
    );
    check("fromXNA('assets/fonts/f.png', 'AB')", "same([text.width, text.height], [3 + 5 + 3, 4]);");
}

#[test]
fn a_line_that_is_too_long_is_broken_or_cut() {
    check(
        "fromMonospace('assets/fonts/f.png', 'AB', FlxPoint.get(6, 5))",
        "text.letterSpacing = 1; text.lineSpacing = 2; text.autoSize = false; text.fieldWidth = 21;
        same([text.numLines, text.textWidth, text.width, text.height], [2, 13, 21, 12]);
        text.wordWrap = false; same([text.numLines, text.textWidth], [1, 20]);",
    );
}

#[test]
fn a_scale_that_is_set_after_the_text_grows_its_box() {
    check(
        "fromMonospace('assets/fonts/f.png', 'AB', FlxPoint.get(6, 5))",
        "text.scale.set(2, 3); new FlxTimer().start(0.05, _ -> same([text.width, text.height], [48, 15]));",
    );
}

#[test]
fn letters_stand_by_their_offsets_and_kerning_in_front_of_their_shadow() {
    let code = "function create() { var text = new FlxBitmapText(0, 0, 'AB', FlxBitmapFont.fromAngelCode('assets/fonts/f.png', 'assets/fonts/f.fnt'));
        text.setBorderStyle(FlxTextBorderStyle.SHADOW, 0xFF000000, 2); insert(0, text); }";
    let song = scripted(code).image("../fonts/f", [20, 10], [255; 3]).file("fonts/f.fnt", TEXT);
    let (playthrough, mut list) = (song.played_to(0.0), DrawList::default());
    let sprites = &playthrough.scene().sprites;
    sprites.sprite(sprites.members(None)[0]).unwrap().frame().draw(
        Affine2::IDENTITY,
        Default::default(),
        &mut list,
    );
    let places: Vec<_> =
        list.quads().map(|quad| (quad.region.corner.x, quad.transform.translation.to_array())).collect();
    assert_eq!(places, [(0, [2.0, 5.0]), (8, [10.0, 2.0]), (0, [0.0, 3.0]), (8, [8.0, 0.0])]);
}

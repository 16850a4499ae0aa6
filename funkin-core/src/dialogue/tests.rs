use super::*;
use crate::color::Color;
use crate::geometry::vec2;
use crate::time::Millis;

/// Reads the first file.
fn read<const N: usize>(files: &[(&str, &str); N]) -> (Dialogue, Vec<Code>) {
    let (report, (path, text)) = (Report::default(), files[0]);
    let dialogue = Format::of(path).unwrap().read(&Text::new(path, text), files, &report).unwrap();
    (dialogue, report.diagnostics().iter().map(|fault| fault.code).collect())
}

#[test]
fn a_bubble_opens_for_each_new_speaker_and_faces_them() {
    let (dialogue, codes) = read(&[
        (
            "data/song/dialogue.json",
            r#"{"dialogue": [{"portrait": "dad", "expression": "talk", "text": "a\\nb", "speed": 0.1},
                {"portrait": "dad", "expression": "tlak", "boxState": "angry"}, {"portrait": "nobody"}]}"#,
        ),
        (
            "images/dialogue/dad.json",
            r#"{"image": "Dad", "dialogue_pos": "left", "position": [5, 7], "scale": 2,
                "animations": [{"anim": "talk", "loop_name": "L", "idle_name": "I", "idle_offsets": [1, 2]}]}"#,
        ),
        ("images/dialogue/bf.json", r#"{"image": "BF", "dialogue_pos": "right"}"#),
    ]);
    let [first, second, third] = &dialogue.lines[..] else { panic!() };
    assert_eq!((&*first.text, first.letter_time, first.mirrored), ("a\nb", Millis(100.0), true));
    assert!((first.speaker_acting.fps.unwrap() - 19.2).abs() < 1e-4);
    assert_eq!(second.speaker_acting.rest.as_deref(), Some("talk-IDLE"));
    assert_eq!([first, second, third].map(|line| line.box_acting.opening.is_some()), [true, false, true]);
    let [dad, bf] = [0, 1].map(|index| &dialogue.speakers[index].figure);
    assert_eq!((dad.prop.position, dad.prop.scale.x), (vec2(-55.0, 67.0), 1.4));
    assert_eq!((bf.prop.position, bf.pivot, third.mirrored), (vec2(1180.0, 60.0), vec2(1.0, 0.0), false));
    assert_eq!(codes, [Code::MissingAnimation, Code::MissingDialogue]);
}

#[test]
fn week_6_keeps_the_colons_in_a_line() {
    let (dialogue, _) = read(&[("data/roses/rosesDialogue.txt", ":dad:At 5:00!\r\n\r\n:bf: Beep ")]);
    let lines: Vec<_> = dialogue.lines.iter().map(|line| (&*line.text, line.speaker)).collect();
    assert_eq!(lines, [("At 5:00!", None), ("Beep", Some(0))]);
}

#[test]
fn a_conversation_appends_an_entrys_texts_and_places_its_box_by_either_rule() {
    for (offsets, corner) in [("[-20, 20]", vec2(-20.0, 20.0)), ("[-660, -340]", vec2(-20.0, 20.0))] {
        let file = format!(
            r#"{{"assetPath": "b", "offsets": {offsets}, "text": {{"offsets": [225, 450]}},
                "animations": [{{"name": "enter", "prefix": "e", "offsets": [3, 0]}}]}}"#
        );
        let (dialogue, codes) = read(&[
            (
                "data/dialogue/conversations/a.json",
                r#"{"outro": {"type": "fade"}, "dialogue": [{"box": "b", "boxAnimation": "enter-loud", "text": ["a", "b"]}]}"#,
            ),
            ("data/dialogue/boxes/b.json", &file),
        ]);
        let (prop, text) = (&dialogue.boxes[0].figure.as_ref().unwrap().prop, &dialogue.boxes[0].text);
        assert_eq!((prop.position, text.position), (corner, vec2(205.0, 470.0)));
        assert_eq!(prop.animations[0].offset, Some(vec2(-3.0, 0.0)));
        let lines: Vec<_> =
            dialogue.lines.iter().map(|line| (line.continues, line.box_acting.main.as_deref())).collect();
        assert_eq!(lines, [(false, Some("enter")), (true, None)]);
        assert_eq!((dialogue.outro.duration, dialogue.outro.steps, codes), (Millis(1000.0), 8, vec![]));
    }
}

#[test]
fn codename_places_characters_by_the_box_and_colours_parts_of_a_line() {
    let (dialogue, codes) = read(&[
        (
            "songs/a/dialogue.xml",
            "<dialogue><char name='dad' position='left'/>
               <line char='dad' changeMusic='m'>\n  One &amp; <format color='#FF0000'>two</format> \n  three </line>
               <line char='dad'/></dialogue>",
        ),
        (
            "data/dialogue/boxes/default.xml",
            "<dialoguebox y='75'><text x='107' y='206'/><charpos name='left' x='-500' y='184' flipBubble='true'/>
               <anim name='normal-firstOpen' anim='a'/></dialoguebox>",
        ),
        ("data/dialogue/characters/dad.xml", "<character x='50' y='-60'><anim name='normal' anim='n'/></character>"),
    ]);
    let [first, second] = &dialogue.lines[..] else { panic!() };
    assert_eq!(
        (&*first.text, &first.colors[..], &*second.text),
        ("One & two\nthree", &[(6..9, Color::rgb(0xFF0000))][..], "")
    );
    assert_eq!(
        (first.box_acting.opening.as_deref(), second.box_acting.opening.as_deref()),
        (Some("normal-firstOpen"), None)
    );
    assert_eq!((first.mirrored, first.music.as_ref().unwrap().volume), (true, 0.8));
    assert_eq!(dialogue.speakers[0].figure.prop.position, vec2(90.0, 596.0));
    assert_eq!((dialogue.boxes[0].text.position, codes), (vec2(107.0, 514.0), vec![]));
}

#[test]
fn a_dialogue_without_lines_is_an_error() {
    let text = Text::new("data/a/dialogue.json", r#"{"dialogue": []}"#);
    assert_eq!(
        Format::Bubble.read(&text, &[("", ""); 0], &Report::default()).unwrap_err().code,
        Code::MissingField
    );
}

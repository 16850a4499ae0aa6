//! OpenFL's display list. The expected values are from its `DisplayObject` and `TextField`.

use funkin_core::draw::{DrawList, Region};
use funkin_stage::CameraId;

use super::checks::{passes, scripted};

/// The left, top, right, bottom and opacity of each box that `code` has put over the game.
#[track_caller]
fn boxes(code: &str) -> Vec<[f32; 5]> {
    let playthrough = passes(&scripted(&format!("function create() {{ {code} done(); }}")), -1.0);
    let mut list = DrawList::default();
    playthrough.draw_camera(CameraId::OTHER, playthrough.time(), &mut list);
    let solids = list.quads().filter(|quad| quad.region == Region::WHITE);
    solids
        .map(|quad| (quad.bounds(), quad.paint.color.alpha))
        .map(|(area, alpha)| [area.min.x, area.min.y, area.max.x, area.max.y, alpha])
        .collect()
}

const PANEL: &str = "
    var panel = new Sprite(); panel.x = 100; panel.y = 50; panel.scaleX = 2; panel.alpha = 0.5;
    var dot = panel.addChild(new Bitmap(new BitmapData(4, 6, false, 0xFF0000))); dot.x = 10;
    panel.graphics.beginFill(0); panel.graphics.drawRect(0, 0, 8, 2);";

#[test]
fn a_child_stands_and_fades_with_its_parent_in_front_of_its_shapes() {
    let checks =
        "same([panel.width, panel.height, panel.numChildren], [28, 6, 1]); same(dot.parent == panel, true);";
    assert_eq!(
        boxes(&format!("{PANEL} {checks} Main.instance.addChild(panel);")),
        [[100.0, 50.0, 116.0, 52.0, 0.5], [120.0, 50.0, 128.0, 56.0, 0.5]]
    );
}

#[test]
fn only_what_is_on_the_surface_and_visible_is_drawn() {
    for code in [
        "",
        "FlxG.stage.addChild(panel).visible = false;",
        "FlxG.stage.removeChild(FlxG.stage.addChild(panel));",
    ] {
        assert!(boxes(&format!("{PANEL} {code}")).is_empty(), "{code}");
    }
    assert!(
        boxes(&format!("{PANEL} FlxG.game.addChild(panel); panel.graphics.clear(); panel.removeChildren();"))
            .is_empty()
    );
}

#[test]
fn a_scroll_rect_shifts_and_cuts_and_a_width_scales() {
    let code = "panel.graphics.clear(); dot.width = 8; panel.scrollRect = new Rectangle(12, 0, 3, 4); FlxG.stage.addChild(panel);";
    assert_eq!(boxes(&format!("{PANEL} {code} same(dot.scaleX, 2);")), [[100.0, 50.0, 106.0, 54.0, 0.5]]);
}

#[test]
fn an_object_cannot_hold_itself() {
    let code = "var inner = panel.addChild(new Sprite()); var fault = null;
        try { inner.addChild(panel); } catch (error) { fault = error; } same(fault != null, true);";
    assert!(boxes(&format!("{PANEL} {code}")).is_empty());
}

#[test]
fn a_text_field_keeps_its_box_unless_it_is_to_fit() {
    let code = "var text = new TextField(); text.defaultTextFormat = new TextFormat('_sans', 14, 0x123456); text.text = 'Hello';
        same([text.width, text.height, text.textColor, text.defaultTextFormat.size], [100, 100, 0x123456, 14]);
        text.autoSize = TextFieldAutoSize.LEFT;
        same(text.width, text.textWidth + 4); same(text.height, text.textHeight + 4); same(text.width < 100, true);";
    assert!(boxes(code).is_empty());
}

#[test]
fn a_listener_hears_each_tick_until_it_is_removed() {
    let script = "var ticks = 0; var panel = new Sprite();
        function count(event) if (++ticks == 3) panel.removeEventListener(Event.ENTER_FRAME, count);
        function create() panel.addEventListener('enterFrame', count);
        function onSongStart() { same(ticks, 3); done(); }";
    passes(&scripted(script), 0.1);
}

#[test]
fn a_tree_without_end_meets_the_limit_on_work() {
    let script = "function create() { var deepest = FlxG.stage.addChild(new Sprite()); while (true) deepest = deepest.addChild(new Sprite()); }";
    let faults = scripted(script).played_to(0.0).scene().assets.report().diagnostics();
    assert!(matches!(&faults[..], [fault] if fault.message.contains("runs for too long")), "{faults:?}");
}

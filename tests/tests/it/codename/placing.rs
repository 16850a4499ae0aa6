//! Scripts that place notes and pop-ups themselves. The expected values are from Codename's `Strum` and `PlayState`.

use super::checks::{passes, scripted};

#[test]
fn a_note_counts_from_its_receptor_until_a_script_says_otherwise() {
    let script = "function stepHit(step) if (step == 5) {
        var note = cpuStrums.notes.members[0], strum = cpuStrums.members[note.noteData];
        var y = note.y;
        same(y, (note.strumTime - Conductor.songPosition) * 0.45 * 2.5);
        note.strumRelativePos = false;
        same(note.y, y + strum.y);
        done();
    }";
    passes(&scripted(script), 0.6);
}

#[test]
fn a_note_that_a_script_has_placed_stays_there_until_it_is_let_go() {
    let script = "var placed, pins = true;
        function postCreate() cpuStrums.onNoteUpdate.add(event -> if (pins) {
            event.__reposNote = false;
            if (placed == null) { placed = event.note; placed.y = 300; }
        });
        function stepHit(step) {
            if (step == 2) placed.y = 200;
            if (step == 4) { same(placed.y, 200); pins = false; }
            if (step == 6) { same(placed.y, (placed.strumTime - Conductor.songPosition) * 0.45 * 2.5); done(); }
        }";
    passes(&scripted(script), 0.7);
}

#[test]
fn a_picture_pops_up_as_a_grade_does_and_goes_after_a_beat_and_its_fade() {
    let script = "function stepHit(step) {
        if (step == 0) {
            displayRating('yard/wall');
            var grade = comboGroup.members[0];
            same([grade.x - comboGroup.x, grade.y - comboGroup.y, grade.acceleration.y], [-40, -60, 550]);
        }
        if (step == 3) same(comboGroup.members[0].alpha, 1);
        if (step == 7) { same(comboGroup.countLiving() > 0, false); done(); }
    }";
    passes(&scripted(script), 0.8);
}

#[test]
fn a_new_strumline_gives_the_camera_someone_to_follow() {
    let script = "function postCreate() {
        strumLines.add(new StrumLine([dad]));
        same([strumLines.length, strumLines.members[2].characters[0] == dad], [3, true]);
        done();
    }";
    passes(&scripted(script), 0.0);
}

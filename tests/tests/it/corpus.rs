//! Real mods, played from the first note to the last.

use funkin_tests::{Sandbox, corpus};
use serde_json::json;

#[test]
fn every_song_of_the_corpus_is_cleared_with_all_its_notes() {
    let Some(corpus) = corpus() else { return };
    let table = std::fs::read_to_string(corpus.join("songs.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    for row in &rows {
        let [pack, song, difficulty, player, opponent, _] = row[..] else { panic!("{row:?}") };
        let pack = corpus.join("packs").join(pack);
        let result = Sandbox::default().json(&[
            "simulate",
            song,
            "--difficulty",
            difficulty,
            "--mod",
            pack.to_str().unwrap(),
        ]);
        let notes =
            json!({"player": player.parse::<u32>().unwrap(), "opponent": opponent.parse::<u32>().unwrap()});
        assert_eq!(
            [&result["outcome"], &result["misses"], &result["notes"]],
            [&json!("cleared"), &json!(0), &notes],
            "{row:?}"
        );
    }
}

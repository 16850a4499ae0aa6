use funkin_core::diagnostic::Severity;
use walkdir::WalkDir;

use super::*;

#[test]
fn every_animation_and_spritemap_of_the_corpus_reads() {
    let Some(corpus) = std::env::var_os("FUNKIN_CORPUS") else {
        eprintln!("skipped: FUNKIN_CORPUS is not set");
        return;
    };
    let report = Report::default();
    let mut count = 0;
    for entry in WalkDir::new(corpus).into_iter().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let text = || File::on_disk(entry.path().to_string_lossy(), entry.path()).text().unwrap();
        if name == "animation.json" {
            Animation::read(&text(), &report).unwrap();
            count += 1;
        } else if name.starts_with("spritemap") && name.ends_with(".json") {
            assert!(!Spritemap::read(&text(), &report).unwrap().pieces.is_empty());
        }
    }
    assert!(count > 0);
    let errors: Vec<_> =
        report.diagnostics().into_iter().filter(|found| found.severity == Severity::Error).collect();
    assert_eq!(errors, []);
}

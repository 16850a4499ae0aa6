//! Packer's lines of `name = x y width height`.

use funkin_core::diagnostic::{Code, Diagnostic, Report};
use funkin_core::geometry::vec2;
use funkin_core::limits::{MOST_ENTRIES, bounded};
use funkin_core::text::{Text, leading_number};

use super::Cut;

pub(super) fn read(text: &Text, report: &Report) -> Result<Vec<Cut>, Diagnostic> {
    let source = text.as_str();
    let mut cuts = Vec::new();
    let mut first_fault = None;
    for line in source.split(['\n', '\r']).filter(|line| !line.trim_matches(['\0', ' ', '\t']).is_empty()) {
        let here = || text.locate(line.as_ptr().addr() - source.as_ptr().addr());
        match cut(line) {
            Some(_) if cuts.len() == MOST_ENTRIES => {
                let message = format!("there are more than {MOST_ENTRIES} frames by here; split the sheet");
                return Err(here().error(Code::TooLarge, message));
            }
            Some(cut) => cuts.push(cut),
            None if first_fault.is_some() => {}
            None => {
                let message = "a line of a Packer sheet is \"name = x y width height\"";
                first_fault = Some(here().error(Code::BadAtlas, message));
            }
        }
    }
    match first_fault {
        Some(fault) if cuts.is_empty() => return Err(fault),
        Some(fault) => report.add(fault),
        None => {}
    }
    Ok(cuts)
}

fn cut(line: &str) -> Option<Cut> {
    let (name, numbers) = line.rsplit_once('=')?;
    let mut numbers = numbers.split_whitespace().map(|word| bounded(leading_number(word)?));
    let mut pair = || Some(vec2(numbers.next()??, numbers.next()??));
    Some(Cut::untrimmed(name.trim().to_owned(), pair()?, pair()?, false))
}

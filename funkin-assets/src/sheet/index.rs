//! The named frames of some sheets, sorted so that an animation finds its own without reading them all.

use hashbrown::HashSet;

use super::{Frame, Sheet};

pub(super) type Named<'a> = &'a (String, Frame);

#[derive(Debug)]
pub(super) struct Index {
    /// Each frame's sheet and its place in that, in the order of the pool.
    frames: Vec<(usize, usize)>,
    /// The names in lower case, sorted, each with its place in the pool.
    names: Vec<(String, usize)>,
}

impl Index {
    /// A later sheet's frame whose name is taken is left out, unless it `keeps_clashes`.
    pub(super) fn new(sheets: &[Sheet], keeps_clashes: bool) -> Self {
        let (mut frames, mut names, mut taken) = (Vec::new(), Vec::new(), HashSet::new());
        for (number, sheet) in sheets.iter().enumerate() {
            let Sheet::Named(own) = sheet else { continue };
            for (place, (name, _)) in own.iter().enumerate().filter(|(_, (name, _))| !taken.contains(name)) {
                names.push((name.to_ascii_lowercase(), frames.len()));
                frames.push((number, place));
            }
            if !keeps_clashes && number + 1 < sheets.len() {
                taken.extend(own.iter().map(|(name, _)| name));
            }
        }
        names.sort_unstable();
        Self { frames, names }
    }

    /// The frames themselves, given the sheets that this was made from.
    pub(super) fn over<'a>(&'a self, sheets: &'a [Sheet]) -> Pool<'a> {
        Pool { index: self, sheets }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Pool<'a> {
    index: &'a Index,
    sheets: &'a [Sheet],
}

impl<'a> Pool<'a> {
    pub(super) fn len(self) -> usize {
        self.index.frames.len()
    }

    pub(super) fn get(self, place: usize) -> Option<Named<'a>> {
        let &(sheet, place) = self.index.frames.get(place)?;
        let Sheet::Named(frames) = self.sheets.get(sheet)? else { return None };
        frames.get(place)
    }

    pub(super) fn all(self) -> impl Iterator<Item = Named<'a>> {
        (0..self.len()).filter_map(move |place| self.get(place))
    }

    /// The frames whose names start with `prefix` in any letter case, with their places, in order.
    pub(super) fn starting_with(self, prefix: &str) -> Vec<(usize, Named<'a>)> {
        let prefix = prefix.to_ascii_lowercase();
        let names = self.from(&prefix).iter().take_while(|(name, _)| name.starts_with(&prefix));
        let mut found: Vec<_> = names.filter_map(|&(_, place)| Some((place, self.get(place)?))).collect();
        found.sort_unstable_by_key(|&(place, _)| place);
        found
    }

    /// The place of the first frame that has exactly this name.
    pub(super) fn place_of(self, name: &str) -> Option<usize> {
        let lower = name.to_ascii_lowercase();
        let alike = self.from(&lower).iter().take_while(|(own, _)| *own == lower);
        alike.map(|&(_, place)| place).find(|&place| self.get(place).is_some_and(|(own, _)| own == name))
    }

    fn from(self, name: &str) -> &'a [(String, usize)] {
        let names = &self.index.names;
        &names[names.partition_point(|(own, _)| own.as_str() < name)..]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_index_finds_what_reading_every_name_finds() {
        let names = || prop::collection::vec("[aAbé]{0,3}[01]?", 0..12);
        let cases = (prop::collection::vec(names(), 1..4), "[aAbé]{0,2}", any::<bool>());
        let result = proptest::test_runner::TestRunner::deterministic().run(
            &cases,
            |(sheets, wanted, keeps_clashes)| {
                let mut pooled: Vec<&String> = Vec::new();
                for sheet in &sheets {
                    let earlier = pooled.clone();
                    pooled.extend(sheet.iter().filter(|name| keeps_clashes || !earlier.contains(name)));
                }
                let sheet = |names: &Vec<String>| {
                    Sheet::Named(names.iter().map(|name| (name.clone(), Frame::default())).collect())
                };
                let loaded: Vec<_> = sheets.iter().map(sheet).collect();
                let index = Index::new(&loaded, keeps_clashes);
                let pool = index.over(&loaded);
                let starts = |place: &usize| {
                    pooled[*place].to_ascii_lowercase().starts_with(&wanted.to_ascii_lowercase())
                };
                let found: Vec<_> = pool.starting_with(&wanted).into_iter().map(|(place, _)| place).collect();
                prop_assert_eq!(found, (0..pooled.len()).filter(starts).collect::<Vec<_>>());
                prop_assert_eq!(pool.place_of(&wanted), pooled.iter().position(|name| **name == wanted));
                Ok(())
            },
        );
        result.unwrap();
    }
}

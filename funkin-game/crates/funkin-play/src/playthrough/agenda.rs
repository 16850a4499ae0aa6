//! A chart's events, in the order in which they are called.

use std::sync::Arc;

use funkin_core::model::{Chart, Event};
use funkin_core::time::Millis;
use funkin_stage::PluginList;

pub(super) struct Agenda {
    chart: Arc<Chart>,
    /// When each is due, with its place in the chart; the next comes last.
    pending: Vec<(Millis, usize)>,
}

impl Agenda {
    pub(super) fn new(chart: Arc<Chart>, plugins: &PluginList) -> Self {
        let lead = |event| {
            let mut longest = Millis::ZERO;
            plugins.each(|plugin| longest = longest.max(plugin.event_lead(event)));
            longest
        };
        let mut pending: Vec<_> =
            chart.events.iter().map(|event| event.time - lead(event)).zip(0..).collect();
        pending.sort_by(|a, b| b.0.0.total_cmp(&a.0.0).then(b.1.cmp(&a.1)));
        Self { chart, pending }
    }

    pub(super) fn next_due(&mut self, now: Millis) -> Option<&Event> {
        let (_, place) = self.pending.pop_if(|(due, _)| *due <= now)?;
        self.chart.events.get(place)
    }
}

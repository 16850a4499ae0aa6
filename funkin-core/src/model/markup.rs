//! An XML file as its scripts see it.

/// An element with all that is written in it, whether or not the engine gives it a meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markup {
    /// Its tag, in lower case.
    pub name: String,
    /// Its attributes' names and values, in file order.
    pub attributes: Vec<(String, String)>,
    /// The elements directly in it.
    pub children: Vec<Self>,
}

impl Markup {
    /// An attribute's value.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }
}

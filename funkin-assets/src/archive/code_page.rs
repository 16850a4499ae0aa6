//! Names that an archive holds in the code page of the machine that packed it.

use encoding_rs::{BIG5_INIT, EUC_KR_INIT, Encoding, GBK_INIT, IBM866_INIT, SHIFT_JIS_INIT};
use funkin_core::text::guess_encoding;
use yore::code_pages::{CP437, CP850, CP852, CP857};

/// One of the DOS code pages, in which Windows writes the names in a zip.
#[derive(Clone, Copy)]
pub(crate) enum CodePage {
    /// One that chardetng can recognise.
    Detectable(&'static Encoding),
    Latin(&'static (dyn yore::CodePage + Sync)),
}

/// What the zip format prescribes for a name that is not UTF-8.
const STANDARD: CodePage = CodePage::Latin(&CP437);

static ALL: [CodePage; 9] = [
    STANDARD,
    CodePage::Latin(&CP850),
    CodePage::Latin(&CP852),
    CodePage::Latin(&CP857),
    CodePage::Detectable(&IBM866_INIT),
    CodePage::Detectable(&SHIFT_JIS_INIT),
    CodePage::Detectable(&GBK_INIT),
    CodePage::Detectable(&BIG5_INIT),
    CodePage::Detectable(&EUC_KR_INIT),
];

impl CodePage {
    /// The likeliest code page of an archive's names, unless all of them are UTF-8.
    pub(crate) fn of<'a>(names: impl Iterator<Item = &'a [u8]>) -> Option<Self> {
        let legacy: Vec<_> = names.filter(|name| str::from_utf8(name).is_err()).collect();
        if legacy.is_empty() {
            return None;
        }
        let guess = guess_encoding(&legacy.join(&b'\n'));
        let is_guessed = |page: &Self| matches!(page, Self::Detectable(encoding) if *encoding == guess);
        Some(ALL.into_iter().find(is_guessed).unwrap_or(STANDARD))
    }

    /// A name as text. Many programs write UTF-8 without saying so.
    pub(crate) fn read(page: Option<Self>, name: &[u8]) -> String {
        str::from_utf8(name).map_or_else(|_| page.unwrap_or(STANDARD).decode(name), str::to_owned)
    }

    /// What `path` has become if it was packed in any code page and read in this one. A few short
    /// names do not show their code page, but the file that refers to one shows what it should be.
    pub(crate) fn misreadings(self, path: &str) -> impl Iterator<Item = String> {
        ALL.into_iter().filter_map(move |page| Some(Self::read(Some(self), &page.encode(path)?)))
    }

    fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Detectable(encoding) => encoding.decode_without_bom_handling(bytes).0.into_owned(),
            Self::Latin(page) => page.decode_lossy(bytes).into_owned(),
        }
    }

    fn encode(self, text: &str) -> Option<Vec<u8>> {
        match self {
            Self::Detectable(encoding) => {
                let (bytes, _, lacks_a_letter) = encoding.encode(text);
                (!lacks_a_letter).then(|| bytes.into_owned())
            }
            Self::Latin(page) => Some(page.encode(text).ok()?.into_owned()),
        }
    }
}

impl std::fmt::Debug for CodePage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Detectable(encoding) => encoding.name(),
            Self::Latin(_) => "Latin",
        })
    }
}

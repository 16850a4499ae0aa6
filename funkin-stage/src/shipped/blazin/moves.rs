//! What each kind of note means in the fight.

use funkin_core::model::Shake;
use funkin_core::time::Millis;

use self::Height::{High, Low};
use self::Pose::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Height {
    High,
    Low,
}

/// What one fighter does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pose {
    /// He stays as he is.
    Hold,
    Idle,
    Punch(Height),
    Struck(Height),
    Spin,
    Block,
    Dodge,
    WindUp,
    Uppercut,
    /// An uppercut that shakes the camera.
    Haymaker,
    Launched,
    /// Being launched, with a shake of the camera.
    Floored,
    Fakeout,
    Cringe,
    Taunt,
    Fume,
}

impl Pose {
    /// The name of its animation. A punch's is followed by 1 or 2.
    pub(super) fn animation(self) -> Option<&'static str> {
        Some(match self {
            Hold => return None,
            Idle => "idle",
            Punch(High) => "punchHigh",
            Punch(Low) => "punchLow",
            Struck(High) => "hitHigh",
            Struck(Low) => "hitLow",
            Spin => "hitSpin",
            Block => "block",
            Dodge => "dodge",
            WindUp => "uppercutPrep",
            Uppercut | Haymaker => "uppercut",
            Launched | Floored => "uppercutHit",
            Fakeout => "fakeout",
            Cringe => "cringe",
            Taunt => "taunt",
            Fume => "pissed",
        })
    }

    /// Whether it is drawn in front of the other fighter.
    pub(super) fn is_attack(self) -> bool {
        matches!(self, Punch(_) | WindUp | Uppercut | Haymaker)
    }

    pub(super) fn shake(self) -> Option<Shake> {
        let (intensity, duration) = match self {
            Block => (0.002, 100.0),
            Struck(_) | Spin => (0.0025, 150.0),
            Haymaker | Floored => (0.005, 250.0),
            _ => return None,
        };
        Some(Shake { intensity, duration: Millis(duration) })
    }
}

/// The player's pose, and the opponent's.
pub(super) type Exchange = (Pose, Pose);

/// What a note leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub(super) hit: Exchange,
    /// The opponent's own notes count as missed.
    pub(super) missed: Exchange,
    /// Each fighter's pose needs him to be in this one, and is otherwise his idle.
    pub(super) only_from: Option<Exchange>,
    /// Missing it leaves the player off balance.
    pub(super) unbalances: bool,
}

impl Move {
    pub(super) const NONE: Self = Self::either_way((Hold, Hold));

    const fn either_way(exchange: Exchange) -> Self {
        Self { hit: exchange, missed: exchange, only_from: None, unbalances: false }
    }

    const fn new(hit: Exchange, missed: Exchange) -> Self {
        Self { hit, ..Self::either_way(missed) }
    }

    pub(super) fn named(kind: &str) -> Option<Self> {
        let name = kind.strip_prefix("weekend-1-")?;
        Some(match name {
            "picouppercutprep" => {
                Self { unbalances: true, ..Self::new((WindUp, Hold), (Punch(High), Struck(High))) }
            }
            "picouppercut" => Self::new((Haymaker, Launched), (Uppercut, Dodge)),
            "darnelluppercutprep" => Self::either_way((Idle, WindUp)),
            "darnelluppercut" => Self::either_way((Floored, Uppercut)),
            "fakeout" => Self::new((Fakeout, Cringe), (Struck(High), Cringe)),
            "taunt" => Self { only_from: Some((Fakeout, Cringe)), ..Self::either_way((Taunt, Fume)) },
            "tauntforce" => Self::either_way((Taunt, Fume)),
            "reversefakeout" => Self::either_way((Idle, Fakeout)),
            "idle" => Self::either_way((Idle, Idle)),
            _ => return Self::of_player(name).or_else(|| Self::of_opponent(name)),
        })
    }

    /// The player throws a punch, such as `punchlowdodged`.
    fn of_player(name: &str) -> Option<Self> {
        let rest = name.strip_prefix("punch")?;
        let high = rest.strip_prefix("high").map(|rest| (High, rest));
        let (height, ending) = high.or(rest.strip_prefix("low").map(|rest| (Low, rest)))?;
        let (answer, counter) = match ending {
            "" => (Struck(height), Struck(height)),
            "blocked" => (Block, Struck(height)),
            "dodged" => (Dodge, Struck(height)),
            "spin" => (Spin, Spin),
            _ => return None,
        };
        Some(Self::new((Punch(height), answer), (counter, Punch(height))))
    }

    /// The opponent throws a punch, which the player meets as in `dodgespin`.
    fn of_opponent(name: &str) -> Option<Self> {
        let (defence, height, blow) =
            [("high", High, Struck(High)), ("low", Low, Struck(Low)), ("spin", High, Spin)]
                .into_iter()
                .find_map(|(ending, height, blow)| Some((name.strip_suffix(ending)?, height, blow)))?;
        let answer = match defence {
            "block" => Block,
            "dodge" => Dodge,
            "hit" => blow,
            _ => return None,
        };
        Some(Self::new((answer, Punch(height)), (blow, Punch(height))))
    }
}

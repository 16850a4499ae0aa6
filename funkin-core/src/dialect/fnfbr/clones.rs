//! What `clone` copies from the 2020 game's characters.

use crate::geometry::{Vec2, vec2};
use crate::model::{Direction, PerRole, Role, RoleOffset};

type Pair = [i16; 2];

/// One character in one role. Rows of four run left, down, up, right.
#[derive(Clone, Copy, Default)]
struct Table {
    sing: [Pair; 4],
    miss: [Pair; 4],
    alt: [Pair; 4],
    /// By animation; an empty name is all of them.
    others: &'static [(&'static str, Pair)],
    shift: Pair,
    camera: Pair,
}

/// A character to clone.
#[derive(Clone, Copy, Default)]
pub(super) struct Original {
    tables: PerRole<Table>,
}

fn pair([x, y]: Pair) -> Vec2 {
    vec2(x.into(), y.into())
}

impl Original {
    /// Names count in their exact letter case.
    pub(super) fn named(name: &str) -> Option<Self> {
        let [player, opponent, girlfriend] = Role::ALL.map(|role| table(name, role == Role::Player));
        Some(Self { tables: PerRole { player: player?, opponent: opponent?, girlfriend: girlfriend? } })
    }

    pub(super) fn shift(&self, role: Role) -> Vec2 {
        pair(self.tables[role].shift)
    }

    pub(super) fn camera(&self, role: Role) -> Vec2 {
        pair(self.tables[role].camera)
    }

    pub(super) fn offsets(&self) -> Vec<RoleOffset> {
        let entry = |name: String, of: &dyn Fn(&Table) -> Pair| RoleOffset {
            animation: (!name.is_empty()).then_some(name),
            offset: PerRole::from_fn(|role| pair(of(&self.tables[role]))),
        };
        let poses = Direction::ALL.into_iter().flat_map(|direction| {
            let (pose, lane) = (direction.pose(), direction as usize);
            [
                entry(pose.to_owned(), &|table| table.sing[lane]),
                entry(format!("{pose}miss"), &|table| table.miss[lane]),
                entry(format!("{pose}-alt"), &|table| table.alt[lane]),
            ]
        });
        let others =
            self.tables.player.others.iter().map(|&(name, offset)| entry(name.to_owned(), &|_| offset));
        poses.chain(others).filter(|entry| entry.offset != PerRole::default()).collect()
    }
}

#[rustfmt::skip]
fn table(name: &str, is_player: bool) -> Option<Table> {
    const TO_THE_FLOOR: Pair = [0, 330];
    const BOYFRIEND: &[(&str, Pair)] = &[("hey", [7, 4]), ("scared", [-4, 0])];
    const GIRLFRIEND: &[(&str, Pair)] = &[
        ("", [0, 30]), ("danceLeft", [0, -9]), ("danceRight", [0, -9]), ("hairFall", [0, -9]),
        ("sad", [-2, -2]), ("hairBlow", [45, -8]), ("scared", [-2, -17]),
    ];
    let sings = |sing, shift| Table { sing, shift, ..Table::default() };
    Some(match name {
        "bf" | "bf-car" | "bf-christmas" if is_player => Table {
            miss: [[12, 24], [-11, -19], [-29, 27], [-30, 21]], others: BOYFRIEND,
            ..sings([[22, -6], [-10, -50], [-34, 27], [-48, -7]], TO_THE_FLOOR)
        },
        "bf" | "bf-car" | "bf-christmas" => Table {
            miss: [[2, 23], [-15, -20], [1, 30], [-31, 21]], others: BOYFRIEND,
            ..sings([[38, -5], [-15, -50], [5, 30], [-30, -5]], TO_THE_FLOOR)
        },
        "bf-pixel" => Table { shift: TO_THE_FLOOR, ..Table::default() },
        "dad" => sings([[-10, 10], [0, -30], [-6, 50], [0, 27]], [0, 0]),
        "gf" | "gf-christmas" => Table { others: GIRLFRIEND, ..sings([[0, -19], [0, -20], [0, 4], [0, -20]], [0, 0]) },
        "gf-car" | "gf-pixel" => Table { others: &GIRLFRIEND[..1], ..Table::default() },
        "mom" | "mom-car" => sings([[250, -23], [20, -160], [14, 71], [10, -60]], [0, 0]),
        "spooky" => sings([[130, -10], [-50, -130], [-20, 26], [-130, -14]], [0, 130]),
        "pico" if is_player => Table {
            miss: [[75, 25], [87, -29], [19, 67], [-40, 50]],
            ..sings([[75, -9], [87, -80], [19, 27], [-48, 0]], TO_THE_FLOOR)
        },
        "pico" => Table {
            miss: [[62, 50], [200, -34], [-29, 67], [-70, 28]], camera: [-100, 0],
            ..sings([[54, 2], [198, -76], [-43, 29], [-85, -11]], TO_THE_FLOOR)
        },
        "monster" | "monster-christmas" => {
            sings([[-30, 0], [-30, -40], [-20, 50], [-51, 0]], [0, if name == "monster" { 100 } else { 130 }])
        }
        "parents-christmas" => Table {
            alt: [[-30, 15], [-30, -27], [-47, 24], [-1, -24]],
            ..sings([[-30, 16], [-31, -29], [-47, 24], [-1, -23]], [-500, 0])
        },
        "senpai" | "senpai-angry" => Table {
            camera: [if name == "senpai" { 300 } else { 0 }, 0],
            ..sings([[40, 0], [14, 0], [5, 37], [0, 0]], [150, 320])
        },
        "spirit" => Table {
            others: &[("idle", [-220, -280])],
            ..sings([[-200, -280], [170, 110], [-220, -240], [-220, -280]], [-150, -100])
        },
        _ => return None,
    })
}

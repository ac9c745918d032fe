//! Each path beside its baselines. A ratio is the quotient of two times in one group.

#[path = "../tests/support/baselines.rs"]
mod baselines;
mod timing;
mod workloads;

use std::hint::black_box;

use baselines::MemoisedSearch;
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use perfect_play::wythoff::{Game, GrundyRays, exact};
use perfect_play::{BigUint, Outcome, box_game, wythoff};
use timing::{group, time_each};

fn wythoff_winner(criterion: &mut Criterion) {
    let positions = &workloads::near_cold_positions(Game::CLASSIC, 16_384);
    let group = &mut group(criterion, "wythoff", positions.len());
    time_each(group, "outcome", positions, |&(a, b)| wythoff::outcome(a, b));
    time_each(group, "three decimal limbs", positions, |&(a, b)| baselines::by_decimal_limbs(a, b));
    // The whole batch is one case.
    let mut out = vec![Outcome::Draw; positions.len()];
    time_each(group, "outcomes", &[positions], |all| wythoff::outcomes(all, black_box(&mut out)));
    time_each(group, "f64", positions, |&(a, b)| baselines::by_f64(a, b));
    time_each(group, "u128 root", positions, |&(a, b)| baselines::by_u128_root(a, b));
}

/// Only piles of the full width can overflow a sum, so a hidden jump shows as a slower second group.
fn wythoff_by_pile_size(criterion: &mut Criterion) {
    let (classic, loose) = black_box((Game::CLASSIC, Game::CLASSIC.with_slack(1)));
    for bits in [60, 64] {
        // Too many for the CPU to learn the jumps by heart.
        let positions = &workloads::random_positions(131_072, bits);
        let group = &mut group(criterion, &format!("random piles, {bits} bits"), positions.len());
        time_each(group, "outcome", positions, |&(a, b)| wythoff::outcome(a, b));
        time_each(group, "Game::outcome", positions, |&(a, b)| classic.outcome(a, b));
        time_each(group, "Game::outcome, slack 1", positions, |&(a, b)| loose.outcome(a, b));
        time_each(group, "cold_pair", positions, |&(index, _)| wythoff::cold_pair(index));
        time_each(group, "best_move", positions, |&(a, b)| classic.best_move(a, b));
    }
}

fn wythoff_rule_sets(criterion: &mut Criterion) {
    for (name, game) in workloads::rule_sets() {
        let positions = &workloads::near_cold_positions(game, 16_384);
        let group = &mut group(criterion, &format!("winner, {name}"), positions.len());
        // The rules are not known to the compiler.
        let game = black_box(game);
        time_each(group, "wythoff::outcome", positions, |&(a, b)| wythoff::outcome(a, b));
        time_each(group, "Game::outcome", positions, move |&(a, b)| game.outcome(a, b));

        let cold = &workloads::huge_cold_pairs(game, 1000);
        group.throughput(Throughput::Elements(cold.len() as u64));
        time_each(group, "exact, 1000 digits", cold, |(a, b)| {
            exact::Game::from(game).outcome(a, b)
        });
    }
}

fn wythoff_strategy(criterion: &mut Criterion) {
    let positions = &workloads::random_positions(16_384, 60);
    let group = &mut group(criterion, "strategy", positions.len());
    let (classic, loose) = black_box((Game::CLASSIC, Game::CLASSIC.with_slack(1)));
    time_each(group, "outcome", positions, |&(a, b)| wythoff::outcome(a, b));
    time_each(group, "best_move", positions, |&(a, b)| classic.best_move(a, b));
    time_each(group, "remoteness", positions, |&(a, b)| classic.remoteness(a, b));
    time_each(group, "best_move, slack 1", positions, |&(a, b)| loose.best_move(a, b));
    time_each(group, "winning_moves", positions, |&(a, b)| {
        // Reads every move, so that none is optimised away.
        classic.winning_moves(a, b).fold(0, |sum, win| sum ^ win.take_a ^ win.take_b)
    });
}

fn wythoff_exact(criterion: &mut Criterion) {
    for digits in workloads::DIGITS {
        let cold = &workloads::huge_cold_pairs(Game::CLASSIC, digits);
        let group = &mut group(criterion, &format!("cold pairs, {digits} digits"), cold.len());
        time_each(group, "exact outcome", cold, |(a, b)| exact::outcome(a, b));
        time_each(group, "num-bigint root", cold, |(a, b)| baselines::by_big_root(a, b));
    }
}

fn grundy(criterion: &mut Criterion) {
    let group = &mut group(criterion, "grundy tables", 1);
    let make_table = |&side: &u64| Game::CLASSIC.grundy_table(side - 1, side - 1).is_ok();
    time_each(group, "1000 x 1000", &[1000], make_table);
    time_each(group, "10000 x 10000", &[10_000], make_table);
    time_each(group, "plain mex, 1000 x 1000", &[1000], |&side| {
        baselines::grundy_by_plain_mex(side)
    });
}

fn grundy_moves(criterion: &mut Criterion) {
    let game = black_box(Game::CLASSIC);
    let table = game.grundy_table(1023, 1023).unwrap();
    let positions = &workloads::random_positions(1024, 10);
    let group = &mut group(criterion, "grundy moves", positions.len());
    let wanted = |a: u64, b: u64| a ^ b;
    time_each(group, "move_to", positions, |&(a, b)| table.move_to(a, b, wanted(a, b)));
    time_each(group, "each legal move", positions, |&(a, b)| {
        let value = Some(wanted(a, b));
        game.moves(a, b).find(|legal| table.get(a - legal.take_a, b - legal.take_b) == value)
    });
}

fn grundy_with_slack(criterion: &mut Criterion) {
    let mut slacks_by_side = vec![(3000, &[0, 1, 2, 3, 4, 5, 10, 100, 1000, u32::MAX][..])];
    // The largest square takes minutes, so it is opt-in.
    if std::env::var_os("LARGEST_TABLE").is_some() {
        slacks_by_side.push((16_384, &[0, 1000]));
    }
    for (side, slacks) in slacks_by_side {
        let name = format!("grundy tables with slack, {side} x {side}");
        let group = &mut group(criterion, &name, side as usize * side as usize);
        let make_table = |game: &Game| game.grundy_table(side - 1, side - 1).is_ok();
        for &slack in slacks {
            let game = Game::CLASSIC.with_slack(slack);
            time_each(group, &format!("slack {slack}"), &[game], make_table);
            time_each(group, &format!("slack {slack}, misere"), &[game.misere()], make_table);
        }
    }
}

fn thin_grundy_tables(criterion: &mut Criterion) {
    const CELLS: u64 = 3_000_000;
    for columns in [2, 100] {
        let name = format!("thin grundy tables, {columns} columns");
        let group = &mut group(criterion, &name, CELLS as usize);
        for slack in [0, 1000] {
            let game = Game::CLASSIC.with_slack(slack);
            time_each(group, &format!("slack {slack}"), &[game], |game| {
                game.grundy_table(CELLS / columns - 1, columns - 1).is_ok()
            });
        }
    }
}

fn grundy_rays(criterion: &mut Criterion) {
    for (piles, values) in [(100_001, 11), (100_001, 101), (10_001, 1001)] {
        let name = format!("grundy rays, {piles} piles x {values} values");
        let group = &mut group(criterion, &name, piles * values);
        let bounds = [(piles as u64 - 1, values as u64 - 1)];
        time_each(group, "new", &bounds, |&(pile, value)| GrundyRays::new(pile, value).unwrap());
    }
}

fn making_rays_for_all_piles(criterion: &mut Criterion) {
    let group = &mut group(criterion, "making rays to the value 2", 1);
    let once = &[()];
    time_each(group, "for_all_piles", once, |_| GrundyRays::for_all_piles());
    time_each(group, "new, 10^7 piles", once, |_| GrundyRays::new(10_000_000, 2).unwrap());
}

fn asking_rays_for_all_piles(criterion: &mut Criterion) {
    let rays = GrundyRays::for_all_piles();
    // Enough piles that their paths through the runs do not stay in the cache.
    let positions = &workloads::random_positions(16_384, 60);
    let group = &mut group(criterion, "rays for all piles", positions.len());
    // `b % 3` serves as a random value up to 2.
    time_each(group, "partner", positions, |&(a, b)| rays.partner(a, b % 3));
    time_each(group, "move_to", positions, |&(a, b)| rays.move_to(a, b, b % 3));
}

fn loading_a_move(criterion: &mut Criterion) {
    let digits = "1234567890".repeat(400_000);
    let json = format!(r#"{{"take_a":"0","take_b":"{digits}"}}"#);
    let load = |json: &&str| serde_json::from_str::<wythoff::Move<BigUint>>(json).unwrap();
    let take = load(&json.as_str()).take_b;
    let group = &mut group(criterion, "4000000 digits", 1);
    time_each(group, "loading a move", &[json.as_str()], load);
    time_each(group, "one product", &[&take + 1u32], |other| &take * other);
}

fn box_game_u64(criterion: &mut Criterion) {
    let starts = &workloads::box_starts(8192);
    let mut search = MemoisedSearch::new();
    for &(boxes, items, limit) in starts {
        assert_eq!(box_game::outcome(boxes, items, limit), Ok(search.solve(boxes, items, limit)));
    }

    let group = &mut group(criterion, "box game", starts.len());
    time_each(group, "outcome", starts, |&(boxes, items, limit)| {
        box_game::outcome(boxes, items, limit)
    });
    time_each(group, "remoteness", starts, |&(boxes, items, limit)| {
        box_game::remoteness(boxes, items, limit)
    });
    time_each(group, "grundy_value", starts, |&(boxes, items, limit)| {
        box_game::grundy_value(boxes, items, limit)
    });
    time_each(group, "memoised search", starts, |&(boxes, items, limit)| {
        search.solve(boxes, items, limit)
    });
}

fn box_game_exact(criterion: &mut Criterion) {
    for digits in workloads::DIGITS {
        time_huge_box_starts(criterion, "starts", digits, &workloads::huge_box_starts(digits));
        time_huge_box_starts(criterion, "edges", digits, &workloads::huge_box_edges(digits));
    }
}

/// Each start is the boxes and the items, under the limit 10^`digits`.
fn time_huge_box_starts(
    criterion: &mut Criterion,
    kind: &str,
    digits: u32,
    starts: &[(BigUint, BigUint)],
) {
    let limit = &BigUint::from(10u32).pow(digits);
    let name = format!("box game exact, {kind}, {digits} digits");
    let group = &mut group(criterion, &name, starts.len());
    time_each(group, "outcome", starts, |(boxes, items)| {
        box_game::exact::outcome(boxes, items, limit).unwrap()
    });
    time_each(group, "remoteness", starts, |(boxes, items)| {
        box_game::exact::remoteness(boxes, items, limit).unwrap()
    });
    time_each(group, "grundy_value", starts, |(boxes, items)| {
        box_game::exact::grundy_value(boxes, items, limit).unwrap()
    });
    time_each(group, "squaring the limit", starts, |_| black_box(limit) * limit);
}

criterion_group! {
    name = benches;
    config = timing::timer();
    targets =
        wythoff_winner,
        wythoff_by_pile_size,
        wythoff_rule_sets,
        wythoff_strategy,
        wythoff_exact,
        grundy,
        grundy_moves,
        grundy_with_slack,
        thin_grundy_tables,
        grundy_rays,
        making_rays_for_all_piles,
        asking_rays_for_all_piles,
        loading_a_move,
        box_game_u64,
        box_game_exact
}
criterion_main!(benches);

//! `Step` and `Steps` to and from text.

mod support;

use proptest::collection::vec;
use proptest::prelude::*;
use support::oracle::{recursion, text};
use type_hanoi::prelude::{
    Board, PegNames, Puzzle, Sequence, Step, Steps, list, moves, show, solve,
};

const STEP: Step = Step { plate: 1, from: 0, to: 2 };

fn any_step() -> impl Strategy<Value = Step> {
    any::<[u8; 3]>().prop_map(|[plate, from, to]| Step { plate, from, to })
}

#[test]
fn one_line_values_honour_width_and_alignment() {
    assert_eq!(format!("{STEP:<20}|"), "plate-1, (0 => 2)   |");
    assert_eq!(
        format!("{STEP:.>20}|{STEP:^19}|{STEP:5}"),
        "...plate-1, (0 => 2)| plate-1, (0 => 2) |plate-1, (0 => 2)"
    );
    let (puzzle, illegal) =
        (solve(129, 0, 2, 1).unwrap_err(), Board::new(0, 0).unwrap().apply(STEP).unwrap_err());
    assert_eq!(format!("{puzzle:>99}"), format!("{:>99}", puzzle.to_string()));
    assert_eq!(format!("{illegal:-<99}"), format!("{:-<99}", illegal.to_string()));
}

#[test]
fn a_list_that_solves_nothing_prints_as_written() {
    type Nonsense = moves![(128, 7 => 7), (1, 0 => 5),];
    assert_eq!(Nonsense::STEPS.to_string(), "plate-128, (7 => 7)\nplate-1, (0 => 5)\n");
}

/// Lines of 18 and 19 bytes come to every length near the end of `Display`'s buffer.
#[test]
fn the_longest_line_at_any_place_in_the_buffer() {
    let longest = Step { plate: 255, from: 255, to: 255 };
    for longer in 0..18 {
        for lines in 220..230 {
            let mut steps = vec![STEP; lines];
            steps[..longer].fill(Step { plate: 10, ..STEP });
            steps.push(longest);
            assert_eq!(Steps::from_slice(steps.clone().leak()).to_string(), text(&steps));
        }
    }
}

#[test]
fn any_spacing_and_letter_case_is_read() {
    for written in ["plate-1,(0=>2)", "  PLATE - 1 ,\t( 0 => 2 )\r\n", "Plate-01, (0 =>\u{a0}2)"] {
        assert_eq!(written.parse(), Ok(STEP), "{written}");
    }
}

#[test]
fn text_that_is_no_move_is_told_what_it_lacks() {
    for (written, words) in [
        ("", "`plate` at column 1, but the text ended"),
        (" \r\n", "`plate` at column 4, but the text ended"),
        ("\u{feff}plate-1, (0 => 2)", "`plate` at column 1, but found `\\u{feff}`"),
        ("pl\u{200b}ate-1, (0 => 2)", "`plate` at column 1, but found `pl\\u{200b}ate`"),
        ("원반-1, (0 => 2)", "`plate` at column 1, but found `원반`"),
        ("원반원반원반원반-1", "`plate` at column 1, but found `원반원반원반...`"),
        ("plate 1, (0 => 2)", "`-` at column 7, but found `1`"),
        ("plate–1, (0 => 2)", "`-` at column 6, but found `–`"),
        ("plate--1, (0 => 2)", "a number from 0 to 255 at column 7, but found `-`"),
        ("plate-+1, (0 => 2)", "a number from 0 to 255 at column 7"),
        ("plate-256, (0 => 2)", "a number from 0 to 255 at column 7, but found `256`"),
        ("plate-1 2, (0 => 2)", "`,` at column 9"),
        ("plate-1,\u{a0}\u{3000}0 => 2", "`(` at column 11"),
        ("plate-1, (A => C)", "a number from 0 to 255 at column 11"),
        ("plate-1, (0 → 2)", "`=>` at column 13, but found `→`"),
        ("plate-1, (0 => 2", "`)` at column 17, but the text ended"),
        ("plate-1, (0 => 2) plate-2, (0 => 1)", "the end of the text at column 19"),
    ] {
        let error = written.parse::<Step>().unwrap_err().to_string();
        assert!(error.contains(&format!("expected {words}")), "{written}: {error}");
    }
}

/// It is what `?` in `main` prints.
#[test]
fn a_parse_error_s_debug_quotes_the_text() {
    let shown = |text: &str| format!("{:?}", text.parse::<Step>().unwrap_err());
    assert_eq!(shown("plate-1, x"), r#"NotAMove { expected: "`(`", column: 10, found: "x" }"#);
    for found in ["", "\"", "\\", "\u{feff}", "원반"] {
        assert!(shown(found).ends_with(&format!("found: {found:?} }}")), "{}", shown(found));
    }
    assert!(shown(&"x".repeat(21)).ends_with(&format!("\"{}...\" }}", "x".repeat(20))));
}

#[test]
fn debug_is_short_and_tells_unequal_steps_apart() {
    assert_eq!(
        format!("{:?}", solve(1, 0, 2, 1).unwrap()),
        "Steps { len: 1, moves: [plate-1, (0 => 2)] }"
    );
    let right = recursion(10, [0, 2, 1]);
    let mut wrong = right.clone();
    wrong.swap(700, 702);
    let all = [
        Steps::from_slice(right.leak()),
        Steps::from_slice(wrong.leak()),
        solve(128, 0, 2, 1).unwrap(),
        solve(128, 0, 1, 2).unwrap(),
    ];
    for (index, steps) in all.iter().enumerate() {
        assert!(format!("{steps:?}").len() < 150, "{steps:?}");
        for other in &all[..index] {
            assert!(steps != other && format!("{steps:?}") != format!("{other:?}"), "{steps:?}");
        }
    }
}

#[test]
fn debug_of_text_is_that_text() {
    let shown = show::<list![u8, char]>();
    assert_eq!(format!("{shown:?} {shown:#?}"), "[u8, char] [\n    u8,\n    char,\n]");

    let picture = Board::new(1, 0).unwrap().picture();
    assert_eq!(format!("{picture:?}"), "===  |   |\n-0---1---2-\n");
    // This is the form that `dbg!` uses, in the middle of a line.
    assert_eq!(format!("{picture:#?}"), "\n===  |   |\n-0---1---2-\n");

    let verdict = Puzzle::between(1, 0, 2, PegNames::Letters).unwrap().judge([('A', 'B')]);
    assert_eq!(format!("{:?}", verdict.picture()), " |  ===  |\n-A---B---C-\n");
}

#[test]
fn debug_of_a_board_s_iterator_lists_what_is_left() {
    let board = Board::from_pegs(&[&[4, 3, 1], &[2], &[]]).unwrap();
    let (mut plates, mut moves) = (board.plates_on(0), board.legal_moves());
    assert_eq!(format!("{plates:?} {:?}", board.plates_on(2)), "[4, 3, 1] []");
    assert_eq!((plates.next_back(), moves.nth(1)), (Some(1), Some(STEP)));
    assert_eq!(format!("{plates:?} {moves:?}"), "[4, 3] [Step { plate: 2, from: 1, to: 2 }]");
}

proptest! {
    #![proptest_config(support::seeded())]

    #[test]
    fn a_step_survives_the_round_trip(step in any_step(), width in 0..40_usize) {
        prop_assert_eq!(format!("{step:^width$}").parse(), Ok(step));
        prop_assert_eq!(step.to_string().to_uppercase().replace(' ', "").parse(), Ok(step));
    }

    /// Up to 1,000 lines of every length fill `Display`'s buffer more than twice.
    #[test]
    fn any_slice_prints_a_line_for_each_step(steps in vec(any_step(), 0..1000)) {
        prop_assert_eq!(Steps::from_slice(steps.clone().leak()).to_string(), text(&steps));
    }
}

//! The Minesweeper engine from a command line.

use denkpause::games::minesweeper::autoplay::{self, FirstClick};
use denkpause::games::minesweeper::formats::game_id::GameId;
use denkpause::games::minesweeper::formats::position::{self, PositionError};
use denkpause::games::minesweeper::generate::{self, GenerateError, Grade, Logic};
use denkpause::games::minesweeper::solver::{self, Chance, SolveError};
use denkpause::games::minesweeper::{Spec, SpecError};
use denkpause::games::random::seeded;
use rand::RngExt;
use std::error::Error;
use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

const USAGE: &str = "\
Usage:
  mines generate SIZE COUNT SEED [simple|any|advanced]
      Prints no-guess boards as game IDs, each with a random start cell.
  mines puzzle tricky|hard|fiendish COUNT SEED
      Prints puzzles as game IDs: small boards that need hard logic again and again.
  mines odds
      Reads positions such as `3x2n2 121/...` from standard input, one a line, and prints for
      each the chance of a mine on every covered cell, or `contradiction` or `too complex`.
  mines autoplay SIZE safe|opening COUNT SEED
      Plays Classic boards and prints WON/PLAYED.

SIZE is width, height and mines, such as 30x16n99.";

/// `odds` holds its whole input in memory.
const MAX_INPUT_MB: u64 = 256;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1);
    let arguments: Vec<_> = arguments
        .map(|a| a.to_string_lossy().into_owned())
        .collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = run(&arguments, &mut out);
    let Err(error) = out.flush().map_err(Into::into).and(outcome) else {
        return ExitCode::SUCCESS;
    };
    // A reader such as `head` may stop early.
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    eprintln!("mines: {error}");
    ExitCode::FAILURE
}

fn run(arguments: &[&str], out: &mut impl Write) -> Outcome {
    match *arguments {
        ["generate", size, count, seed] => run(&["generate", size, count, seed, "any"], out),
        ["generate", size, count, seed, level] => {
            let (count, seed) = (number("COUNT", count)?, number("SEED", seed)?);
            generate(spec(size)?, logic(level)?, count, seed, out)
        }
        ["puzzle", name, count, seed] => {
            let (grade, count) = (grade(name)?, number("COUNT", count)?);
            let mut random = seeded(number("SEED", seed)?);
            for _ in 0..count {
                writeln!(out, "{}", generate::graded(grade, random.random()).plain())?;
            }
            Ok(())
        }
        ["odds"] => odds(out),
        ["autoplay", size, click, count, seed] => {
            let (spec, count) = (spec(size)?, number("COUNT", count)?);
            let click: FirstClick = (click.parse())
                .map_err(|_| format!("the first click is `safe` or `opening`, not `{click}`"))?;
            let mut random = seeded(number("SEED", seed)?);
            let won = (0..count).filter(|_| autoplay::wins(spec, click, &mut random));
            Ok(writeln!(out, "{}/{count}", won.count())?)
        }
        ["help" | "--help" | "-h"] => Ok(writeln!(out, "{USAGE}")?),
        _ => Err(format!("unknown command or wrong number of arguments\n\n{USAGE}").into()),
    }
}

fn number(name: &str, text: &str) -> Result<u64, String> {
    let max = u64::MAX;
    (text.parse()).map_err(|_| format!("{name} is a whole number from 0 to {max}, not `{text}`"))
}

fn logic(text: &str) -> Result<Logic, String> {
    match text {
        "simple" => Ok(Logic::Simple),
        "any" => Ok(Logic::Any),
        "advanced" => Ok(Logic::Advanced),
        _ => Err(format!(
            "the logic is `simple`, `any` or `advanced`, not `{text}`"
        )),
    }
}

fn grade(text: &str) -> Result<Grade, String> {
    match text {
        "tricky" => Ok(Grade::Tricky),
        "hard" => Ok(Grade::Hard),
        "fiendish" => Ok(Grade::Fiendish),
        _ => Err(format!(
            "the grade is `tricky`, `hard` or `fiendish`, not `{text}`"
        )),
    }
}

fn spec(text: &str) -> Result<Spec, String> {
    let (min, max) = (Spec::MIN_SIDE, Spec::MAX_SIDE);
    text.parse().map_err(|error| match error {
        SpecError::Syntax => format!("SIZE looks like 30x16n99, not `{text}`"),
        SpecError::Width => format!("{text}: the width must be from {min} to {max}"),
        SpecError::Height => format!("{text}: the height must be from {min} to {max}"),
        SpecError::Mines { max } => format!("{text}: this size takes from 1 to {max} mines"),
    })
}

fn generate(spec: Spec, logic: Logic, count: u64, seed: u64, out: &mut impl Write) -> Outcome {
    let mut random = seeded(seed);
    for _ in 0..count {
        let start = random.random_range(spec.grid().cells());
        let board = generate::no_guess(spec, start, logic, random.random()).map_err(|error| {
            let advice = match error {
                GenerateError::TooEasy => "more mines or easier logic",
                GenerateError::TooDense | GenerateError::StartOffBoard => "fewer mines",
            };
            format!("{spec}: no such board was found within the step bound; try {advice}")
        })?;
        let start = Some(start);
        writeln!(out, "{}", GameId { board, start }.plain())?;
    }
    Ok(())
}

/// Answers every position, so that the lines stay matched, and fails at the end if one had no odds.
fn odds(out: &mut impl Write) -> Outcome {
    let mut bytes = Vec::new();
    let limit = MAX_INPUT_MB << 20;
    if io::stdin().take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(format!("the input is larger than {MAX_INPUT_MB} MB").into());
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n");
    let mut failures = 0;
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        if line.trim().is_empty() {
            continue;
        }
        let answer = odds_line(line).unwrap_or_else(|(answer, cause)| {
            eprintln!("mines: line {number}: {cause}");
            failures += 1;
            answer.into()
        });
        writeln!(out, "{answer}")?;
    }
    match failures {
        0 => Ok(()),
        _ => Err(format!("no odds for {failures} of the positions").into()),
    }
}

/// The odds, or what to print instead and why.
fn odds_line(line: &str) -> Result<String, (&'static str, String)> {
    let position = position::read(line).map_err(|error| ("unreadable", describe(error)))?;
    let odds = solver::odds(&position).map_err(|error| match error {
        SolveError::Contradiction => ("contradiction", "no layout of the mines fits".into()),
        SolveError::TooComplex => ("too complex", "too complex for the step bound".into()),
    })?;
    let chances = odds.covered().map(|(_, chance)| match chance {
        Chance::Safe => "0".into(),
        Chance::Mine => "1".into(),
        // Rounding must not make a cell look certain.
        Chance::Uncertain(chance) => format!("{:.9}", chance.clamp(1e-9, 1.0 - 1e-9)),
    });
    Ok(chances.collect::<Vec<String>>().join(" "))
}

fn describe(error: PositionError) -> String {
    match error {
        PositionError::Header => "a position starts with its size, such as 30x16n99".into(),
        PositionError::Size => "width and height must be from 1 to 255".into(),
        PositionError::TooManyMines => "more mines than cells".into(),
        PositionError::RowCount { expected, found } => {
            format!("expected {expected} rows, found {found}")
        }
        PositionError::RowLength {
            row,
            expected,
            found,
        } => {
            format!("row {row}: expected {expected} cells, found {found}")
        }
        PositionError::Symbol { row, column, found } => {
            format!("row {row}, column {column}: {found:?} is neither a dot nor a digit up to 8")
        }
    }
}

//! The table of times and memory, and the marks on the rows that need work.

use std::{fmt, time::Duration};

/// The longest that a press may take to be answered.
const PRESS_LIMIT: Duration = Duration::from_millis(100);
/// A row may grow by this much more than its job, since a single run is noisy.
const TOLERANCE: f64 = 2.0;
/// A row that grows by less than this isn't marked.
const NOISE: Duration = Duration::from_millis(50);

/// What a row times, and so how it may grow with ten times the input.
#[derive(Clone, Copy, PartialEq)]
pub enum Job {
    /// The answer to a press, which must come at once with any input.
    Press,
    /// Work that needs no more of a larger input.
    Fixed,
    /// Work that goes through the whole input.
    Linear,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub time: Duration,
    /// Whether the work was still going on when `time` was up.
    pub is_unfinished: bool,
    /// The peak resident memory during the step.
    pub megabytes: u64,
}

struct Row {
    interface: &'static str,
    input: String,
    step: String,
    job: Job,
    /// With the usual input, and with ten times as much.
    samples: [Option<Sample>; 2],
}

#[derive(Default)]
pub struct Table(Vec<Row>);

/// Takes one interface's samples at one size.
pub struct Rows<'a> {
    table: &'a mut Table,
    interface: &'static str,
    /// 1 for the usual input, or 10.
    pub scale: usize,
    input: String,
}

impl Table {
    pub fn rows(&mut self, interface: &'static str, scale: usize) -> Rows<'_> {
        Rows {
            table: self,
            interface,
            scale,
            input: String::new(),
        }
    }
}

impl Rows<'_> {
    /// Names the input of the rows that follow, and returns its size in this run.
    pub fn input(&mut self, usual: usize, unit: &str) -> usize {
        self.input_of([usual, usual * 10], unit)
    }

    /// Does as [`Self::input`], for sizes that aren't exactly tenfold.
    pub fn input_of(&mut self, [usual, large]: [usize; 2], unit: &str) -> usize {
        self.input = format!("{usual} / {large} {unit}");
        if self.scale == 1 { usual } else { large }
    }

    pub fn add(&mut self, step: &str, job: Job, sample: Sample) {
        let rows = &mut self.table.0;
        let key = (self.interface, &*self.input, step);
        let found = rows
            .iter()
            .position(|row| (row.interface, &*row.input, &*row.step) == key);
        let index = found.unwrap_or_else(|| {
            rows.push(Row {
                interface: self.interface,
                input: self.input.clone(),
                step: step.into(),
                job,
                samples: [None; 2],
            });
            rows.len() - 1
        });
        rows[index].samples[usize::from(self.scale > 1)] = Some(sample);
    }
}

impl Row {
    fn marks(&self) -> Vec<&'static str> {
        let mut samples = self.samples.iter().flatten();
        let is_slow = self.job == Job::Press && samples.clone().any(|it| it.time > PRESS_LIMIT);
        let mut marks = vec![
            (is_slow, "SLOW"),
            (samples.any(|it| it.is_unfinished), "UNFINISHED"),
        ];
        if let [Some(usual), Some(large)] = self.samples {
            let allowed = TOLERANCE * if self.job == Job::Linear { 10.0 } else { 1.0 };
            // A request to the server is a median, and so is steady however short it is.
            let noise = if self.interface == "server" {
                Duration::ZERO
            } else {
                NOISE
            };
            marks.push((
                large.time > usual.time.mul_f64(allowed).max(usual.time + noise),
                "GROWS",
            ));
            marks.push((
                large.megabytes as f64 > usual.megabytes as f64 * allowed,
                "MEMORY",
            ));
        }
        marks
            .into_iter()
            .filter_map(|(applies, mark)| applies.then_some(mark))
            .collect()
    }
}

/// A sample's milliseconds and megabytes, as two columns.
fn columns(sample: Option<Sample>) -> String {
    let Some(Sample {
        time,
        is_unfinished,
        megabytes,
    }) = sample
    else {
        return format!("{:>9} {:>5}", "failed", "");
    };
    let (milliseconds, over) = (
        time.as_secs_f64() * 1000.0,
        if is_unfinished { ">" } else { "" },
    );
    let decimals = usize::from(milliseconds < 10.0);
    format!(
        "{:>9} {megabytes:>5}",
        format!("{over}{milliseconds:.decimals$}")
    )
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            out,
            "{:<8} {:<28} {:<34} usual: ms    MB   ×10: ms    MB",
            "", "input", "step"
        )?;
        for row in &self.0 {
            let Row {
                interface,
                input,
                step,
                ..
            } = row;
            let ([usual, large], marks) = (row.samples.map(columns), row.marks().join(" "));
            let line = format!("{interface:<8} {input:<28} {step:<34} {usual} {large}  {marks}");
            writeln!(out, "{}", line.trim_end())?;
        }
        write!(
            out,
            "\nSLOW: a press takes over {PRESS_LIMIT:?} to be answered. UNFINISHED: the benchmark stopped waiting.\n\
             GROWS, MEMORY: the time or the memory grows over {TOLERANCE} times as much as the job does."
        )
    }
}

//! Rewrites the figures in the READMEs, and the chart, from criterion's saved results.

mod chart;
mod tables;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use warp_benches::{FLOOR, Kind, OURS, Workload, workloads};
use warp_lab::Case;
use warp_testkit::{read, with_section, workspace};

/// One contender on one workload.
struct Figure {
    kind: Kind,
    name: &'static str,
    /// The time for one board, in the fastest sample: a busy machine only ever adds time.
    nanos: f64,
    /// `None` for a contender that is right, or gives no answer.
    percent_wrong: Option<f64>,
    /// The heap at its fullest, beyond the input. Only for grids.
    bytes_a_square: f64,
}

struct Figures(Vec<Figure>);

impl Figures {
    fn of(&self, kind: Kind) -> impl Iterator<Item = &Figure> {
        self.0.iter().filter(move |figure| figure.kind == kind)
    }

    fn get(&self, kind: Kind, name: &str) -> &Figure {
        self.of(kind)
            .find(|figure| figure.name == name)
            .expect("it ran on this workload")
    }

    /// How many times as fast as `name` our search is.
    fn ratio(&self, kind: Kind, name: &str) -> f64 {
        self.get(kind, name).nanos / self.get(kind, OURS).nanos
    }
}

/// The fastest iteration in any sample of any saved run of one benchmark.
fn fastest(benchmark: &Path) -> Result<f64, Box<dyn Error>> {
    let mut nanos = Vec::new();
    for run in benchmark.read_dir()? {
        let Ok(json) = std::fs::read(run?.path().join("sample.json")) else {
            continue;
        };
        let samples: serde_json::Value = serde_json::from_slice(&json)?;
        let column = |name: &str| serde_json::from_value::<Vec<f64>>(samples[name].clone());
        nanos.extend(
            column("times")?
                .iter()
                .zip(column("iters")?)
                .map(|(time, n)| time / n),
        );
    }
    Ok(nanos.into_iter().reduce(f64::min).ok_or("no samples")?)
}

fn load(workload: &Workload) -> Result<Vec<Figure>, Box<dyn Error>> {
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or(workspace("target"), PathBuf::from);
    let cases = workload.cases();
    let mut figures = Vec::new();
    for contender in workload.contenders() {
        let id = format!("{}/{}", workload.name, contender.name);
        let nanos = fastest(&target.join("criterion").join(&id))
            .map_err(|error| format!("no result for {id} ({error}); run `cargo bench` first"))?;
        let mut bytes = 0;
        if let Case::LeetCode(grid) = &cases[0] {
            let rows = grid.rows().to_vec();
            bytes = allocation_counter::measure(|| _ = (contender.leetcode)(rows)).bytes_max;
        }
        figures.push(Figure {
            kind: workload.kind,
            name: contender.name,
            nanos: nanos / workload.boards as f64,
            percent_wrong: (!contender.right && contender.name != FLOOR)
                .then(|| contender.percent_wrong(&cases, warp_testkit::oracle)),
            bytes_a_square: bytes as f64 / cases[0].board().squares() as f64,
        });
    }
    Ok(figures)
}

fn machine() -> Result<String, Box<dyn Error>> {
    let cpuinfo = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = cpuinfo
        .lines()
        .find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let rustc = String::from_utf8(Command::new("rustc").arg("-V").output()?.stdout)?;
    Ok(format!(
        "Measured on {} cores of {} ({} {}), with {} and default flags.\n",
        std::thread::available_parallelism()?,
        model.map_or("an unnamed processor", |(_, model)| model),
        std::env::consts::ARCH,
        std::env::consts::OS,
        rustc.split(" (").next().unwrap_or_default(),
    ))
}

fn report() -> Result<(), Box<dyn Error>> {
    let figures: Vec<_> = workloads().iter().map(load).collect::<Result<_, _>>()?;
    let figures = Figures(figures.into_iter().flatten().collect());
    for (page, section, text) in [
        ("README.md", "headline", tables::headline(&figures)),
        ("benches/README.md", "machine", machine()?),
        ("benches/README.md", "judges", tables::judges(&figures)),
        (
            "benches/README.md",
            "counterexamples",
            tables::counterexamples(&figures),
        ),
        ("benches/README.md", "growth", tables::growth(&figures)),
    ] {
        std::fs::write(workspace(page), with_section(&read(page), section, &text))?;
    }
    Ok(std::fs::write(
        workspace("benches/chart.svg"),
        chart::draw(&figures),
    )?)
}

fn main() -> ExitCode {
    report().map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}

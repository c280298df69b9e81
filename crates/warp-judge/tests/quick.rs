//! Many boards in one process must give what a process for each board gives.

mod common;

use common::{changed, check, check_source, files, source};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

#[test]
#[ignore = "needs Python, Node, a JDK and kotlinc"]
fn every_sample_gets_the_same_verdict_both_ways() {
    let folders = [
        "samples",
        "tests/programs/right",
        "tests/programs/wrong",
        "tests/programs/unnamed",
    ];
    let mut compared = 0;
    for file in folders.into_iter().flat_map(files) {
        // Native programs always get a process a board, and a judge's calls always share one.
        let extension = file.extension().unwrap().to_str().unwrap();
        let text = String::from_utf8_lossy(&std::fs::read(&file).unwrap()).into_owned();
        if !["py", "js", "java", "kt"].contains(&extension)
            || text.contains("snakesAndLadders(")
            || text.contains("snakesAndLadders = f")
        {
            continue;
        }
        let [quick, isolated] = [&[][..], &["--isolated"]].map(|way| {
            let mut report = check(
                &file,
                &[&["--boards", "30", "--time-limit", "1"], way].concat(),
            );
            // Which board is the first to be too slow depends on the machine.
            let is_timed = report["verdict"].as_str().unwrap().ends_with("-limit");
            (!is_timed).then(|| [report["verdict"].take(), report["boards"].take()])
        });
        assert_eq!(quick, isolated, "{}", file.display());
        compared += 1;
    }
    assert!(compared >= 30, "{compared}");
}

const PYTHON: &str = "
import atexit, os, sys, threading
open(LOG, 'a').write(f'{os.getpid()} ')
def solve(text):
    numbers = list(map(int, text.split()))[2:]
    go, level, rolls = dict(zip(numbers[::2], numbers[1::2])), {1}, 0
    while 100 not in level:
        level, rolls = {go.get(t, t) for s in level for t in range(s + 1, min(s + 7, 101))}, rolls + 1
    return rolls
WAY";

const NODE: &str = "
const fs = require('fs');
fs.appendFileSync(LOG, process.pid + ' ');
function solve(text) {
  const numbers = String(text).trim().split(/\\s+/).map(Number), dist = new Map([[1, 0]]);
  go = globalThis.go ?? {};
  for (let k = 2; k < numbers.length; k += 2) go[numbers[k]] = numbers[k + 1];
  for (const [s, rolls] of dist)
    for (let t = s + 1; t <= Math.min(100, s + 6); t++) if (!dist.has(go[t] ?? t)) dist.set(go[t] ?? t, rolls + 1);
  return dist.get(100);
}
WAY";

const JAVA: &str = r#"
import java.io.*;
import java.util.*;
public class Main {
  static int[] go = new int[101], dist = new int[101];
  static int solve() {
    Scanner in = new Scanner(System.in);
    for (int k = in.nextInt() + in.nextInt(); k > 0; k--) go[in.nextInt()] = in.nextInt();
    in.close();
    Deque<Integer> queue = new ArrayDeque<>(List.of(1));
    for (dist[1] = 1; !queue.isEmpty(); queue.poll())
      for (int s = queue.peek(), t = s + 1; t <= Math.min(100, s + 6); t++) {
        int to = go[t] > 0 ? go[t] : t;
        if (dist[to] == 0) { dist[to] = dist[s] + 1; queue.add(to); }
      }
    return dist[100] - 1;
  }
  public static void main(String[] a) throws Exception {
    try (Writer log = new FileWriter(LOG, true)) { log.write(ProcessHandle.current().pid() + " "); }
    WAY
  }
}"#;

/// How many processes a pass of 40 boards took.
fn processes(name: &str, program: &str, way: &str) -> usize {
    let (_folder, log) = source("log", "");
    let text = program
        .replace("LOG", &format!("{log:?}"))
        .replace("WAY", way);
    let report = check_source(name, &text, &["--boards", "40"]);
    assert_eq!(report["verdict"], "pass", "{way}\n{report}");
    let ids = std::fs::read_to_string(log).unwrap();
    ids.split_whitespace().collect::<BTreeSet<_>>().len()
}

#[test]
#[ignore = "needs Python, Node and a JDK"]
fn the_usual_ways_to_read_and_exit_share_a_process() {
    let python = [
        "print(solve(open(0).read()))",
        "print(solve(open('/dev/stdin').read())); exit(); print('more')",
        "os.write(1, b'%d' % solve(os.read(0, os.fstat(0).st_size)))",
        "sys.stdout = open(1, 'w'); print(solve(sys.stdin.buffer.read())); sys.stdin.close()",
        "threading.stack_size(1 << 26); threading.Thread(target=lambda: print(solve(sys.stdin.read()))).start()",
        "atexit.register(print, solve(sys.stdin.read()))",
    ];
    let node = [
        "console.log(solve(fs.readFileSync(0)))",
        "const b = Buffer.alloc(999); process.stdout.write(`${solve(b.subarray(0, fs.readSync(0, b)))}`)",
        "let t = ''; process.stdin.on('data', (part) => (t += part)); process.on('exit', () => console.log(solve(t)))",
        "let t = ''; require('readline').createInterface({ input: process.stdin, output: process.stdout })
           .on('line', (line) => (t += ' ' + line)).on('close', () => { console.log(solve(t)); process.exit(); })",
        "try { console.log(solve(fs.readFileSync('/dev/stdin'))); process.exit(0); } catch { console.log('more'); }",
    ];
    let java = [
        "try (PrintWriter out = new PrintWriter(System.out)) { out.println(solve()); }",
        "try { System.out.println(solve()); System.exit(0); } finally { System.out.println(0); }",
        "new Thread(null, () -> System.out.println(solve()), \"big\", 1 << 26).start();",
    ];
    for (name, program, ways) in [
        ("a.py", PYTHON, &python[..]),
        ("a.js", NODE, &node),
        ("Main.java", JAVA, &java),
    ] {
        for way in ways {
            let cores = std::thread::available_parallelism().unwrap().get();
            let processes = processes(name, program, way);
            assert!(
                processes <= cores.min(30) + 3,
                "{processes} processes for {way}"
            );
        }
    }
}

#[test]
#[ignore = "needs Python, Node and a JDK"]
fn a_program_that_cannot_share_gets_a_process_for_each_board() {
    for (name, program, way) in [
        (
            "a.py",
            PYTHON,
            "print(solve(sys.stdin.read()), flush=True); os._exit(0)",
        ),
        (
            "a.py",
            PYTHON,
            "sys.runs = getattr(sys, 'runs', 0) + 1; print(solve(sys.stdin.read()) * sys.runs)",
        ),
        (
            "a.js",
            NODE,
            "Math.runs = (Math.runs ?? 0) + 1; console.log(solve(fs.readFileSync(0)) * Math.runs)",
        ),
        (
            "Main.java",
            JAVA,
            "System.setIn(new FileInputStream(FileDescriptor.in)); System.out.println(solve());",
        ),
    ] {
        assert!(processes(name, program, way) > 35, "{way}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_slower_program_gets_the_same_report() {
    let wrong = changed("boj_queue.py", "range(1, 7)", "range(1, 6)");
    let [fast, slow] = ["0", "0.03"].map(|seconds| {
        let mut report = check_source(
            "a.py",
            &format!("import time; time.sleep({seconds})\n{wrong}"),
            &[],
        );
        report["file"].take();
        report
    });
    assert_eq!(fast, slow);
}

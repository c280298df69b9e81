//! Many boards in one process must give what a process for each board gives.

use crate::common::{check, check_source, source};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;
use std::path::Path;

/// The programs that a driver runs many times. None is near a limit, so no clock decides.
#[test]
#[ignore = "needs Python, Node and a JDK"]
fn a_program_gets_the_same_verdict_both_ways() {
    for (file, verdict) in [
        ("right/hackerrank_stub.py", "pass"),
        ("right/hackerrank_stub.js", "pass"),
        ("right/HackerrankStub.java", "pass"),
        ("wrong/optional-ladders.boj.py", "wrong-answer"),
        ("wrong/state-leaks.hackerrank.py", "wrong-answer"),
        ("unnamed/boj_splits_on_crlf.js", "wrong-answer"),
    ] {
        let file = Path::new("tests/programs").join(file);
        let [quick, isolated] = [&[][..], &["--isolated"]].map(|way| {
            let mut report = check(&file, &[&["--boards", "20"], way].concat());
            [report["verdict"].take(), report["boards"].take()]
        });
        assert_eq!(quick, isolated, "{}", file.display());
        assert_eq!(quick[0], verdict, "{}", file.display());
    }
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

/// How many runs needed no new process, in a pass of 20 boards.
fn shared_runs(name: &str, program: &str, way: &str) -> usize {
    let (_folder, log) = source("log", "");
    let text = program
        .replace("LOG", &format!("{log:?}"))
        .replace("WAY", way);
    let report = check_source(name, &text, &["--boards", "20", "--unconfined"]);
    assert_eq!(report["verdict"], "pass", "{way}\n{report}");
    let ids = std::fs::read_to_string(log).unwrap();
    let ids: Vec<&str> = ids.split_whitespace().collect();
    ids.len() - ids.iter().collect::<BTreeSet<_>>().len()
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
        "new Thread(null, () -> System.out.println(solve()), \"big\", 1 << 26).start();",
    ];
    for (name, program, ways) in [
        ("a.py", PYTHON, &python[..]),
        ("a.js", NODE, &node),
        ("Main.java", JAVA, &java),
    ] {
        for way in ways {
            assert!(shared_runs(name, program, way) >= 10, "{way}");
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
        (
            "Main.java",
            JAVA,
            "try { System.out.println(solve()); System.exit(0); } finally { System.out.println(0); }",
        ),
    ] {
        assert!(shared_runs(name, program, way) <= 2, "{way}");
    }
}

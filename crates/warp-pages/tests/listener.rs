//! Sends what the extension sends to a listener that each test opens.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::thread;
use warp_pages::{Arrival, Listener, Page, Sample};

const JSON: &str = "Content-Type: application/json\r\n";

fn problem(url: &str, batch_size: usize) -> Value {
    json!({
        "name": "A. Boxes", "url": url, "memoryLimit": 256, "timeLimit": 1500,
        "tests": [{"input": "1 2 \r\n", "output": "3"}],
        "input": {"type": "stdin"}, "output": {"type": "stdout"},
        "batch": {"id": "b", "size": batch_size},
    })
}

/// What arrives and what is refused while `send` talks to the port.
fn listen(send: impl FnOnce(u16)) -> (Vec<Arrival>, Vec<String>) {
    let listener = Listener::bind(Some(0)).unwrap();
    let port = listener.port();
    let receiving = thread::spawn(move || {
        let (mut arrivals, mut refusals) = (Vec::new(), Vec::new());
        listener
            .receive(
                |arrival| arrivals.push(arrival),
                |reason| refusals.push(reason),
            )
            .unwrap();
        (arrivals, refusals)
    });
    send(port);
    receiving.join().unwrap()
}

fn connect(port: u16) -> TcpStream {
    TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap()
}

fn start(mut stream: TcpStream, headers: &str, length: usize, body: &str) -> TcpStream {
    let request = format!(
        "POST / HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {length}\r\n\r\n{body}"
    );
    stream.write_all(request.as_bytes()).unwrap();
    stream
}

fn status(stream: TcpStream) -> String {
    let line = BufReader::new(stream).lines().next().unwrap().unwrap();
    line.split(' ').nth(1).unwrap().into()
}

fn post(port: u16, headers: &str, body: impl ToString) -> String {
    let body = body.to_string();
    status(start(connect(port), headers, body.len(), &body))
}

#[test]
fn a_problem_arrives_whole() {
    let url = "https://codeforces.com/contest/1857/problem/A";
    let headers = format!("{JSON}Origin: moz-extension://abc\r\n");
    let (arrivals, _) = listen(|port| assert_eq!(post(port, &headers, problem(url, 1)), "200"));
    let page = Page {
        judge: Some("codeforces"),
        address: Some(url.into()),
        samples: vec![Sample {
            input: "1 2 \n".into(),
            answer: "3\n".into(),
        }],
        time_limit: Some(1.5),
        memory_limit: Some(256),
        ..Page::default()
    };
    assert_eq!(
        arrivals,
        [Arrival {
            name: "codeforces-1857a".into(),
            page
        }]
    );
}

#[test]
fn each_problem_of_a_batch_gets_a_name_from_its_address() {
    let cases = [
        (
            "https://codeforces.com/problemset/problem/1857/B2?locale=en",
            "codeforces-1857b2",
        ),
        (
            "https://m1.codeforces.com/gym/104000/problem/C",
            "codeforces-104000c",
        ),
        ("https://atcoder.jp/contests/abs/tasks/abc086_c", "abc086-c"),
        (
            "https://atcoder.jp/contests/x/tasks/202301_a",
            "problem-202301-a",
        ),
        ("https://www.acmicpc.net/problem/1697", "boj-1697"),
        ("https://cses.fi/problemset/task/1068/", "cses-1068"),
        ("https://www.luogu.com.cn/problem/P1001", "luogu-p1001"),
        ("https://yukicoder.me/problems/no/7", "yukicoder-no-7"),
        ("https://open.kattis.com/problems/hello", "kattis-hello"),
        ("http://judge.example/problem?id=1000", "judge-id-1000"),
        ("http://judge.example/problem?id=1000", "judge-id-1000-2"),
        ("https://judge.example/../../\"問\"", "problem-judge"),
        ("", "a-boxes"),
    ];
    let (arrivals, _) = listen(|port| {
        for (url, _) in cases {
            assert_eq!(post(port, JSON, problem(url, cases.len())), "200", "{url}");
        }
    });
    let names: Vec<_> = arrivals.iter().map(|arrival| &arrival.name).collect();
    assert_eq!(names, cases.map(|(_, name)| name));
}

#[test]
fn long_addresses_get_short_names_that_differ() {
    let url = |end| format!("https://judge.example/{}{end}", "round/".repeat(40));
    let (arrivals, _) = listen(|port| {
        for end in ["a", "b"] {
            post(port, JSON, problem(&url(end), 2));
        }
    });
    let [first, second] = [&arrivals[0].name, &arrivals[1].name];
    assert!(
        first != second && first.len().max(second.len()) <= 48,
        "{first} {second}"
    );
}

#[test]
fn a_dialogue_is_dropped_and_a_file_is_named() {
    let mut problem = problem("https://judge.example/1", 1);
    problem["interactive"] = true.into();
    problem["input"] = json!({"type": "file", "fileName": "cows.in"});
    let (arrivals, _) = listen(|port| assert_eq!(post(port, JSON, problem), "200"));
    let page = &arrivals[0].page;
    assert_eq!((page.is_interactive, page.samples.len()), (true, 0));
    assert!(page.warnings[0].contains("cows.in"), "{:?}", page.warnings);
}

#[test]
fn waiting_goes_on_after_a_refusal_or_a_stall() {
    let good = problem("https://judge.example/1", 1).to_string();
    let cases = [
        (
            format!("{JSON}Origin: https://page.example\r\n"),
            good.clone(),
            "web page",
        ),
        (format!("{JSON}Origin: null\r\n"), good.clone(), "web page"),
        (
            "Content-Type: text/plain\r\n".into(),
            good.clone(),
            "not a POST of JSON",
        ),
        (JSON.into(), "{".into(), "not JSON"),
        (JSON.into(), "[]".into(), "no `tests`"),
        (JSON.into(), good.replace("1500", "\"soon\""), "`timeLimit`"),
        (JSON.into(), good.replace("/1", "/\\u001b[2J"), "`url`"),
    ];
    let mut stalled = Vec::new();
    let (arrivals, refusals) = listen(|port| {
        stalled.extend([connect(port), start(connect(port), JSON, 5000, "{")]);
        for (headers, body, _) in &cases {
            assert_eq!(post(port, headers, body), "400", "{headers}{body}");
        }
        assert_eq!(status(start(connect(port), JSON, 17 << 20, "")), "400");
        assert_eq!(post(port, JSON, &good), "200");
    });
    assert_eq!((arrivals.len(), refusals.len()), (1, cases.len() + 1));
    let causes = cases
        .iter()
        .map(|(_, _, cause)| *cause)
        .chain(["over 16 MB"]);
    for (refusal, cause) in refusals.iter().zip(causes) {
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn it_listens_on_ipv6_too_where_there_is_one() {
    let has_ipv6 = TcpListener::bind((Ipv6Addr::LOCALHOST, 0)).is_ok();
    let body = problem("https://judge.example/1", 1).to_string();
    listen(|port| {
        let stream = match has_ipv6 {
            true => TcpStream::connect((Ipv6Addr::LOCALHOST, port)).unwrap(),
            false => connect(port),
        };
        assert_eq!(status(start(stream, JSON, body.len(), &body)), "200");
    });
}

#[test]
fn a_port_in_use_is_an_error() {
    let holder = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = holder.local_addr().unwrap().port();
    let error = Listener::bind(Some(port)).err().unwrap();
    assert_eq!(error.to_string(), format!("cannot listen on port {port}"));
}

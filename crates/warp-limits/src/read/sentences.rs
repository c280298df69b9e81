//! The table of sentences. A line is read only if a row matches all of it, and fits its subject.

use super::grammar::parse_chain;
use super::reader::Reader;
use super::subjects::Subjects;
use crate::model::Property;
use crate::pattern::pattern;
use Meaning::{Fact, Nothing, OfEach, Same};
use regex_lite::{Captures, Regex};
use std::sync::OnceLock;

enum Meaning {
    /// The sentence allows all inputs.
    Nothing,
    /// It means these lines, which have `;` between them.
    Same(&'static str),
    /// The same, once for each word that its `{x}` lists.
    OfEach(&'static str),
    Fact(fn(&mut Reader, &Parts) -> Option<()>),
}

/// What a pattern in the table may use.
const PIECES: &[(&str, &str)] = &[
    ("{x}", "(?P<x>.+?)"),
    ("{y}", "(?P<y>.+?)"),
    ("{is}", "(?:is|are|will be|must be)"),
    (
        "{has}",
        "(?:only |will |both |each |may |can )*(?:consists?(?: only| solely)?(?: of)?|contains?|ha(?:s|ve)|(?:is|are) (?:made(?: up)?|composed)(?: only)? of)",
    ),
    (
        "{has no}",
        "(?:(?:does not|do not|doesn't|don't|will not) (?:have|contain)(?: any)?|(?:has|have|contains?) no)",
    ),
    ("{there is}", "there (?:is|are|will be)"),
    (
        "{range}",
        r"(?:(?:(?:with)?in (?:the )?(?:inclusive )?(?:range )?(?:of )?|between )\[|between |(?:in the range )?from )(?P<least>[^,]+?)(?:, ?| and | to )(?P<most>[^,]+?)\]?(?:,? \(?inclusive\)?)?",
    ),
    (
        "{distinct}",
        "(?:pairwise |all |mutually )?(?:unique|distinct|different)",
    ),
    ("{repeated}", "(?:duplicated?|repeated|multiple|parallel)"),
    (
        "{order}",
        "(?:an? )?(?P<order>(?:strictly |non-? ?)?(?:increasing|decreasing|ascending|descending))",
    ),
    ("{bound}", "(?P<bound>at most|at least|exactly|only)"),
    (
        "{flaws}",
        "(?P<traits>(?:(?:self[- ]?(?:loops?|edges?)|(?:duplicated?|repeated|multiple|parallel|multi-?) ?(?:edges?|roads?|connections?|flights?))(?:,? (?:or|and|nor)(?: no)? )?)+)",
    ),
];

/// Each row has words of which a line must have one, which spares most lines most patterns.
#[rustfmt::skip]
const SENTENCES: &[(&str, &str, Meaning)] = &[
    // Words around a sentence.
    ("guaranteed|generated|assume|both|note", r"(?:it(?: is|'s) guaranteed(?: that)?|(?:the )?(?:inputs?|test ?cases|tests) (?:is|are) generated (?:such|so|in a way)(?: that)?|you (?:may|can) assume(?: that)?|both|note that) {y}", Same("$y")),
    ("guaranteed", r"{x} (?:is|are) guaranteed to be {y}", Same("$x is $y")),
    ("guaranteed", r"{x} (?:is|are) guaranteed to {y}", Same("$x $y")),
    ("for|where", r"{x},? (?:for|where) (?:all |each |every |any )?(?:i != 0|i >= 1|i > 0|0 < i < \S+|1 <= i < \S+|1 <= i <= \S+ - 1)", Fact(|reader, parts| reader.after_first_row(parts.get("x")))),
    ("for|where|<|!=", r"{x},? (?:(?:for|where|if) (?:all |each |every |any )?(?:valid )?|\()(?:[\w ]+<=? ?)?[ij](?:(?:, ?| and | ?!= ?| ?<=? ?)[ij])?(?: ?<=?[\w .+-]+)?(?:, ?[\w <=]+)?\)?", Same("$x")),
    ("for ", r"for (?P<y>(?:all |each |every )?[\w <=>!.-]*\bi\b[\w <=>!.-]*), {x}", Same("$x for $y")),
    ("may contain|if it is", r"{x} (?:and may contain leading zero\S*|if it is non-empty)", Same("$x")),
    ("both", r"{x} are both {y}", Same("$x are $y")),
    ("i.e|that is", r"{x}(?: \(i\.e\.?[^()]*\)|, (?:i\.e\.,?|that is,) .*)", Same("$x")),
    ("integer", r"all (?:the )?(?:input |given )?(?:values|numbers|coordinates|inputs?)(?: in (?:the )?input)? (?:are|is) (?:an )?integers?", Nothing),
    ("accepted", r"answers within .* accepted(?: as correct)?", Nothing),
    ("may|can|might|necessarily", r"[\w\[\] ]+ (?:(?:may|can|might) (?:contain|have|be) (?:duplicates|{repeated} [\w ]+|self[- ]loops)|(?:is|are) not necessarily \w+)", Nothing),
    ("integer|real", r"{x} {is} (?:an? )?(?:integer|real number)s?", Fact(|reader, parts| reader.subjects(parts.get("x")).map(drop))),
    ("[|(", r"(?P<x>[\w\[\]]+) ?(?:==?|is) ?[\[(](?P<y>[\w ]+,[\w, ]+)[\])]", Fact(|reader, parts| reader.columns(parts.get("x"), parts.get("y")))),
    // Amounts.
    ("number of", r"(?:the )?(?:total )?number of (?:the )?(?:nodes|elements) (?:in|of) {x} (?P<y>(?:{is}|will|does) .+)", OfEach("$x.length $y")),
    ("number of", r"(?:the )?(?:total )?number of nodes (?P<y>{is} .+)", Same("tree.length $y")),
    ("nodes", r"{x} (?:has|will have) {y} nodes", OfEach("$x.length is $y")),
    ("length", r"(?:the )?(?:total length|sum of (?:the )?lengths) of (?:all )?(?:the )?(?P<x>\w+)(?:\[i\])? {y}", Same("the sum of $x[i].length $y")),
    ("length of|size of", r"(?:the )?(?:length|size) of {x} (?P<y>(?:{is}|does|will|<=?) .+)", OfEach("$x.length $y")),
    ("sum of", r"(?:the )?sum of (?:all )?{x} (?:over|across|in|for) (?:all )?(?:the )?(?:test ?)?cases(?: in [\w ]+ input)? {y}", OfEach("total($x) $y")),
    ("sum of", r"(?:the )?(?:total )?sum of (?:all )?{x}(?: over all \w+)? (?P<y>(?:{is}|does|doesn't|will|[<=]=?) ?.+)", OfEach("sum($x) $y")),
    ("range|between|from|[", r"{x} (?:{is}|lies?)(?: an integer| integers| a real number)? {range}", Fact(|reader, parts| reader.in_range(parts))),
    ("range|between", r"{x} (?:will have values|(?:has|have) values|{has} integers) {range}", Fact(|reader, parts| reader.in_range(parts))),
    ("node's", r"(?:each|every) node's value {y}", Same("Node.val $y")),
    ("node", r"(?:all )?(?:the )?values? of (?:each|all|the) nodes?(?: in the \w+)? {y}", Same("Node.val $y")),
    ("positive", r"{x} {is} (?:an? )?positive(?: integers?)?", OfEach("$x >= 1")),
    ("even|odd", r"{x} {is} an (?P<y>even|odd) (?:integer|number) (?P<rest>in .+)", Same("$x is $y; $x is $rest")),
    ("most|exceed|than", r"{x} (?:{is} (?:at most|(?:less|smaller) than or equal(?: to)?|no more than)|(?:will not|does not|doesn't|won't) exceed) {y}", OfEach("$x <= $y")),
    ("least", r"{x} {is} at least {y}", OfEach("$x >= $y")),
    ("even", r"{x} {is} (?:an |always )?even(?: integers?| numbers?)?", OfEach("($x) % 2 == 0")),
    ("odd", r"{x} {is} (?:an |always )?odd(?: integers?| numbers?)?", OfEach("($x) % 2 == 1")),
    ("divisible|multiple", r"{x} {is} (?:divisible by|a multiple of) {y}", OfEach("($x) % ($y) == 0")),
    ("equal|different", r"(?P<x>\S+) and (?P<y>\S+) are (?:not equal|different)", Same("$x != $y")),
    ("same|equal", r"(?P<x>\S+) and (?P<y>\S+) (?:have|are of) (?:the same|equal) (?:length|size)s?", Same("$x.length == $y.length")),
    ("same|equal", r"(?:all )?(?:the )?(?:strings|words|rows) (?:of|in) {x} (?:have|are(?: of)?) (?:the same|equal) (?:length|size)s?", OfEach("$x[i].length == $x[j].length")),
    ("call|operations", r"(?:{there is} )?(?:a total of )?{bound} {x} (?:total )?(?:calls?|operations)(?P<y>(?: .*)?)", Fact(|reader, parts| reader.calls(parts.get("bound"), parts.get("x"), parts.get("y")))),
    ("called", r"{y} {is} called {bound} {x}(?: times)?", Fact(|reader, parts| reader.calls(parts.get("bound"), parts.get("x"), parts.get("y")))),
    // Values and characters.
    ("string", r"{x} {is} (?:an? )?strings? of length (?P<length>.+?),? (?:consisting|that consists?) of {y}", OfEach("$x.length is $length; $x consists of $y")),
    ("string", r"{x} {is} (?:an? )?strings? (?:consisting )?of {y},? (?:with|of) (?:a )?length (?:of )?(?P<length>.+)", OfEach("$x.length is $length; $x consists of $y")),
    ("string", r"{x} {is} (?:an? )?strings? (?:consisting )?of {y}", OfEach("$x consists of $y")),
    ("∈", r"{x} ∈ {y}", Same("$x is in $y")),
    (" or ", r"(?P<x>\S+) == (?P<y>\S+) or (?P<again>\S+) == (?P<other>\S+)", Fact(|reader, parts| reader.choices(parts.get("x"), &format!("{} or {}", parts.get("y"), parts.get("other")), false).filter(|()| parts.get("x") == parts.get("again")))),
    ("binary", r"{x} {is} (?:a )?binary strings?", OfEach("$x consists of '0' and '1'")),
    ("", r"{x} (?:{is}|can be|==) (?:either |one of |equal to |in |from )*(?:the set )?{y}", Fact(|reader, parts| reader.choices(parts.get("x"), parts.get("y"), false))),
    ("", r"{x} {has} (?:only )?(?:the )?(?:strings |values |integers )?{y}(?: only)?", Fact(|reader, parts| reader.choices(parts.get("x"), parts.get("y"), true))),
    ("", r"{x} (?:{has}|{is}(?: one of)?) {y}", Fact(|reader, parts| reader.characters(parts.get("x"), parts.get("y")))),
    (".length|(", r"(?P<x>\S+\.length|\w+\(.*\)) {is} (?:exactly |equal to )?(?P<y>(?:[a-z]{1,2}\b|\d).*)", OfEach("$x == $y")),
    ("leading", r"{x} {has no} leading zero(?:e?s)?(?:,? \(?except (?:for )?(?:the )?(?:number )?(?:0|zero|.0.) itself\)?)?", Fact(|reader, parts| reader.of_each_string(parts.get("x"), Property::NoLeadingZero { zero: '0' as i128 }))),
    ("leading", r"{x} represents? a number that {y}", Same("$x $y")),
    ("leading", r"{x} {has no} leading (?:or|and) trailing spaces", Fact(|reader, parts| reader.of_each_string(parts.get("x"), Property::NoOuterSpaces))),
    ("leading", r"{there is} no leading or trailing spaces in {x}", Same("$x has no leading or trailing spaces")),
    ("leading", r"{there is} no leading or trailing spaces", Same("strings have no leading or trailing spaces")),
    ("separated", r"(?:all |every two consecutive )?(?:the )?words (?:in|of) {x} {is} separated by (?:a single|single|exactly one|one) spaces?", Fact(|reader, parts| reader.words(parts.get("x")))),
    ("between", r"{there is} (?:a single|exactly one) space between (?:consecutive )?words (?:in|of) {x}", Fact(|reader, parts| reader.words(parts.get("x")))),
    ("most|least|exactly|only", r"{there is} {bound} (?P<count>\w+) (?:of each )?(?:character )?{y}(?: cells?)? in {x}", Fact(|reader, parts| reader.count(parts.get("x"), parts.get("bound"), parts.get("count"), parts.get("y")))),
    ("most|least|exactly|only", r"{x} {has} {bound} (?P<count>\w+) {y}", Fact(|reader, parts| reader.count(parts.get("x"), parts.get("bound"), parts.get("count"), parts.get("y")))),
    // Lists.
    ("unique|distinct|different", r"{x} {is} {distinct}(?: from each other)?", Fact(|reader, parts| reader.distinct(parts.get("x"), ""))),
    ("unique|distinct|different", r"{x} {has} (?:an? |only )?{distinct} (?P<y>\w+)", Fact(|reader, parts| reader.distinct(parts.get("x"), parts.get("y")))),
    ("unique|distinct", r"{x} {has} {distinct} (?P<y>\w+) {range}", Same("$x has distinct $y; $x is in the range [$least, $most]")),
    ("!=", r"\((?P<x>\w+)_i, ?(?P<y>\w+)_i\) ?!= ?\(\w+_j, ?\w+_j\)", Same("(${x}_i, ${y}_i) are distinct")),
    ("unique|distinct", r"{x} {has} {distinct} (?P<y>\w+) (?P<rest>sorted .+)", Same("$x has distinct $y; $x is $rest")),
    ("no two", r"no two {x} are (?:the same|equal|identical)", Same("$x are distinct")),
    ("at most once", r"{x} (?:appears|occurs) at most once", Same("$x is unique")),
    ("duplicate|repeated", r"{x} {has no} (?:duplicates|{repeated} (?:value|element|point|integer|number|string)s?)", Same("$x has distinct elements")),
    ("duplicate|repeated", r"{there is} no (?:duplicates|{repeated} \w+) (?:in|among) {x}", Same("$x has distinct elements")),
    ("creasing|scending", r"{x} {is}(?: sorted| given)?(?: by (?P<by>\S+))?(?: in)? {order}(?: order| array)?(?: by (?P<key>\S+))?", Fact(|reader, parts| reader.sorted(parts.get("x"), parts.get("order"), &[parts.get("by"), parts.get("key")].concat()))),
    ("row", r"(?:all the integers in )?each row(?: of \w+)? (?P<y>{is} sorted.*)", Same("grid[i] $y")),
    ("sorted", r"{x} {is} sorted", Same("$x is ascending")),
    ("permutation", r"{x} {is} a permutation of (?:all )?(?:the )?(?:integers |numbers )?(?:from |in )?(?:the range )?(?:of )?[\[(]?(?P<least>[01])(?:, ?| to |\.\.)(?:[12], ?)?(?:\.\.\.,? ?)?(?P<most>[\w .+-]+)[\])]?", Fact(|reader, parts| reader.permutation(parts.get("x"), parts.get("least"), parts.get("most")))),
    ("not", r"{x} (?:is not|will not be|does not appear) in {y}", Fact(|reader, parts| reader.among(parts.get("x"), parts.get("y"), false))),
    (" in | from ", r"{x} (?:{is}|(?:will |also )?(?:exists?|appears?|occurs?))(?: an? (?:integer|element|value)| present)? (?:in|from) {y}", Fact(|reader, parts| reader.among(parts.get("x"), parts.get("y"), true))),
    // Trees and graphs.
    ("search tree|bst", r"{x} {is} (?:a )?(?:valid )?(?:binary search tree|BST)s?", Fact(|reader, parts| reader.search_tree(parts.get("x")))),
    ("tree|connected|acyclic|dag|simple", r"{x} (?:represents?|forms?|{is}) (?:an? )?(?P<traits>(?:(?:valid|undirected|directed|and|connected|simple|acyclic|DAG|graph|trees?),? ?)+)", Fact(|reader, parts| reader.graph(parts.get("x"), parts.get("traits")))),
    ("graph", r"the graph (?:represented|described|formed) by (?P<x>\w+) {y}", Same("$x $y")),
    ("edge|loop|road|connection|flight", r"(?:{there is} no|there will not be any|(?:the )?(?:given )?graph {has no}|no) {flaws}(?: in the (?:given )?graph| between (?:any )?two \w+)?", Fact(|reader, parts| reader.graph("graph", parts.get("traits")))),
    ("edge|loop", r"{x} {has no} {flaws}", Fact(|reader, parts| reader.graph(parts.get("x"), parts.get("traits")))),
    ("at most one", r"{there is} at most one (?:edge|road|connection) (?:between|connecting) (?:any|each|every) (?:two|pair of) \w+", Same("no repeated edges")),
    ("reach", r"you can reach (?:any|every) \w+ from (?:any|every) other \w+", Same("graph is connected")),
    // Two sentences in one line.
    (". ", r"{x}\. {y}", Same("$x; $y")),
    (" and ", r"(?P<x>\S+) (?P<first>(?:{has}|{is}) .+?),? and (?P<y>(?:{has}|{is}|does) .+)", Same("$x $first; $x $y")),
    (" and |, ", r"(?P<x>.*?(?:[<=>]| is ).+?)(?:,? and|,) (?P<y>.*(?:[<=>]| is | are ).+)", Same("$x; $y")),
];

/// A sentence may mean another, but only so many times over.
const DEEPEST: usize = 4;

struct Parts<'a>(Captures<'a>);

impl Parts<'_> {
    fn get(&self, name: &str) -> &str {
        self.0.name(name).map_or("", |part| part.as_str())
    }
}

fn regex(row: usize) -> &'static Regex {
    static COMPILED: [OnceLock<Regex>; SENTENCES.len()] =
        [const { OnceLock::new() }; SENTENCES.len()];
    COMPILED[row].get_or_init(|| {
        let pattern = PIECES
            .iter()
            .fold(SENTENCES[row].1.to_owned(), |pattern, (name, piece)| {
                pattern.replace(name, piece)
            });
        Regex::new(&format!("(?i)^(?:{pattern})$")).expect("the table's patterns are valid")
    })
}

impl Reader {
    pub fn constraint(&mut self, line: &str) -> Option<()> {
        self.sentence(line, 0)
    }

    fn sentence(&mut self, line: &str, depth: usize) -> Option<()> {
        if let Some(chain) = parse_chain(line)
            && self.attempt(|reader| reader.chain(&chain)).is_some()
        {
            return Some(());
        }
        let lowercase = line.to_lowercase();
        let rows = SENTENCES.iter().enumerate().filter(|(_, (words, ..))| {
            depth < DEEPEST && words.split('|').any(|word| lowercase.contains(word))
        });
        rows.into_iter().find_map(|(row, (.., meaning))| {
            let parts = Parts(regex(row).captures(line)?);
            self.attempt(|reader| match meaning {
                Nothing => Some(()),
                Same(lines) => reader.same(lines, &parts, depth),
                OfEach(lines) => {
                    let subjects = Subjects::of(parts.get("x"));
                    let suffix = if subjects.things.is_empty()
                        || lines.contains("$x.")
                        || lines.contains("$x[")
                    {
                        ""
                    } else {
                        ".val"
                    };
                    let each =
                        |word: &String| lines.replace("$x", &(word.replace('$', "$$") + suffix));
                    subjects
                        .words
                        .iter()
                        .try_for_each(|word| reader.same(&each(word), &parts, depth))
                }
                Fact(read) => read(reader, &parts),
            })
        })
    }

    fn same(&mut self, templates: &str, parts: &Parts, depth: usize) -> Option<()> {
        templates.split("; ").try_for_each(|template| {
            let mut line = String::new();
            parts.0.expand(template, &mut line);
            self.sentence(&line, depth + 1)
        })
    }

    fn comparison(&mut self, line: &str) -> Option<()> {
        self.attempt(|reader| reader.chain(&parse_chain(line)?))
    }

    fn in_range(&mut self, parts: &Parts) -> Option<()> {
        let (least, most) = (parts.get("least"), parts.get("most"));
        Subjects::of(parts.get("x"))
            .words
            .iter()
            .try_for_each(|word| {
                let single = self.comparison(&format!("{least} <= {word} <= {most}"));
                single.or_else(|| self.comparison(&format!("{least} <= {word}.val <= {most}")))
            })
    }

    /// Where `i` counts from 0, `i + 1` goes over all rows but the first.
    fn after_first_row(&mut self, line: &str) -> Option<()> {
        let index = pattern!(r"\bi\b");
        (!self.names.is_program && !line.contains('_')).then_some(())?;
        self.comparison(&index.replace_all(line, "(i + 1)"))
    }

    fn words(&mut self, subject: &str) -> Option<()> {
        self.of_each_string(subject, Property::NoDoubleSpaces)?;
        let first_new = self.rules.len();
        self.of_each_string(subject, Property::NoOuterSpaces)?;
        self.rules[first_new..]
            .iter_mut()
            .for_each(|rule| rule.is_caution = true);
        Some(())
    }
}

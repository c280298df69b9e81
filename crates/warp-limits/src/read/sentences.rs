//! The table of sentences. A line is read only if a row matches all of it, and fits its subject.

use super::reader::Reader;
use super::subjects::Subjects;
use crate::model::Spot;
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
    Fact(fn(&mut Reader, &Captures) -> Option<()>),
}

/// What a pattern in the table may use.
#[rustfmt::skip]
const PIECES: &[(&str, &str)] = &[
    ("{x}", "(?P<x>.+?)"),
    ("{y}", "(?P<y>.+?)"),
    ("{is}", "(?:is|are|will be|must be)"),
    ("{has}", "(?:only |will |both |each |may |can )*(?:consists?(?: only| solely)?(?: of)?|contains?|ha(?:s|ve)|(?:is|are) (?:made(?: up)?|composed)(?: only)? of)"),
    ("{has no}", "(?:(?:does not|do not|doesn't|don't|will not) (?:have|contain)(?: any)?|(?:has|have|contains?) no)"),
    ("{there is}", "there (?:is|are|will be)"),
    ("{range}", r"(?:(?:(?:with)?in (?:the )?(?:inclusive )?(?:range )?(?:of )?|between )\[|between |(?:in the range )?from )(?P<least>[^,]+?)(?:, ?| and | to )(?P<most>[^,]+?)\]?(?:,? \(?inclusive\)?)?"),
    ("{distinct}", "(?:pairwise |all |mutually )?(?:unique|distinct|different)"),
    ("{order}", "(?:an? )?(?P<order>(?:strictly |non-? ?)?(?:increasing|decreasing|ascending|descending))"),
    ("{flaws}", "(?P<traits>(?:(?:self[- ]?(?:loops?|edges?)|(?:duplicated?|repeated|multiple|parallel|multi-?) ?(?:edges?|roads?|connections?|flights?))(?:,? (?:or|and|nor)(?: no)? )?)+)"),
];

/// Each row has words of which a line must have one, which spares most lines most patterns.
#[rustfmt::skip]
const SENTENCES: &[(&str, &str, Meaning)] = &[
    // Words around a sentence.
    ("guaranteed|generated|assume|both|additional", r"(?:additional constraint on the input:|it(?: is|'s) guaranteed(?: that)?|(?:the )?(?:inputs?|test ?cases|tests) (?:is|are) generated (?:such|so|in a way)(?: that)?|you (?:may|can) assume(?: that)?|both) {y}", Same("$y")),
    ("guaranteed", r"{x} (?:is|are) guaranteed to be {y}", Same("$x is $y")),
    ("for |<=", r"{x},? (?:for (?:all|each|every) (?:valid )?i|(?:for |where |\()(?:0 <= i < \S+|1 ?<= ?i ?<= ?\w+)\)?)", Same("$x")),
    ("integer", r"all (?:the )?(?:input |given )?(?:values|numbers|coordinates|inputs?)(?: in (?:the )?input)? (?:are|is) (?:an )?integers?", Nothing),
    ("may|can|might|necessarily", r"[\w\[\] ]+ (?:(?:may|can|might) (?:contain|have|be) (?:duplicates|(?:duplicated?|repeated|multiple) [\w ]+)|(?:is|are) not necessarily \w+)", Nothing),
    ("integer", r"{x} {is} (?:an )?integers?", Fact(|reader, parts| reader.subjects(&parts["x"]).map(drop))),
    // Names and amounts.
    ("[|(", r"(?P<x>[\w\[\]]+) ?(?:==?|is) ?[\[(](?P<y>[a-z]\w*(?:, ?[a-z]\w*)+)[\])]", Fact(|reader, parts| reader.columns(&parts["x"], &parts["y"]))),
    ("length", r"(?P<x>\w+)\[i\]\.length ==? (?P<y>\w+)\[[0j]\]\.length", Fact(|reader, parts| reader.equally_long(&parts["x"]).filter(|()| parts["x"] == parts["y"]))),
    ("number of|length of", r"(?:the )?(?:number of (?:the )?nodes (?:in|of)|length of) {x} (?P<y>(?:{is}|will|does) .+)", OfEach("$x.length $y")),
    ("sum of", r"(?:the )?sum of {x} and the sum of {y}", Same("sum of $x and $y")),
    ("sum of", r"(?:the )?sum of (?:all )?{x} (?:over|across|in|for) (?:all )?(?:the )?(?:test ?)?cases(?: in [\w ]+ input)? {y}", OfEach("total($x) $y")),
    ("sum of", r"(?:the )?(?:total )?sum of (?:all )?{x}(?P<y>(?: {is}| does| will| ?<).+)", OfEach("sum($x)$y")),
    ("range|between|from|[", r"{x} {is}(?: an integer| integers)? {range}", OfEach("$least <= $x <= $most")),
    ("range|between|from", r"{x} (?:will have|has|have|consists of) (?:values|integers) {range}", OfEach("$least <= $x.val <= $most")),
    ("node", r"(?:(?:each|every) node's value|(?:the )?values? of (?:each|all) nodes?) {y}", Same("Node.val $y")),
    ("most|exceed", r"{x} (?:{is} at most|(?:will not|do(?:es)? not|doesn't|won't) exceed) {y}", OfEach("$x <= $y")),
    ("|", r"(?:0 ?<= ?)?\|(?P<x>[^|]+)\| ?(?P<sign><=?) ?{y}", Same("-($y) $sign $x $sign $y")),
    ("|", r"(?P<x>\|[^|]+\|), ?(?P<rest>\|.+\|) ?(?P<y><.+)", Same("$x $y; $rest $y")),
    ("even", r"{x} {is} (?:an |always )?even(?: integers?| numbers?)?", OfEach("($x) % 2 == 0")),
    ("odd", r"{x} {is} (?:an |always )?odd(?: integers?| numbers?)?", OfEach("($x) % 2 == 1")),
    ("divisible|multiple", r"{x} {is} (?:divisible by|a multiple of) {y}", OfEach("($x) % ($y) == 0")),
    (".length", r"(?P<x>\S+\.length) {is} (?P<y>(?:[a-z]{1,2}\b|\d).*)", Same("$x == $y")),
    ("call|operations", r"(?:{there is} )?at (?P<bound>most|least) {x} (?:total )?(?:calls?|operations)(?P<y>(?: .*)?)", Fact(|reader, parts| reader.calls(&parts["bound"].to_lowercase(), &parts["x"], &parts["y"]))),
    ("called", r"{y} {is} called (?P<x>at .+) times", Same("$x calls to $y")),
    // Values and characters.
    ("string", r"{x} {is} (?:an? )?strings? of length (?P<length>.+?),? (?:consisting|that consists?) of {y}", OfEach("$x.length is $length; $x consists of $y")),
    ("string", r"{x} {is} (?:an? )?strings? (?:consisting )?of {y}", Same("$x consists of $y")),
    ("binary", r"{x} {is} (?:a )?binary strings?", OfEach("$x consists of '0' and '1'")),
    ("of length", r"{x} (?P<rest>{is} .+) of length {y}", OfEach("$x $rest; $x.length is $y")),
    ("", r"{x} (?:{is}|can be) (?:either |one of |in )*(?:the set )?{y}", Fact(|reader, parts| reader.choices(&parts["x"], &parts["y"], false))),
    ("", r"{x} {has} (?:only )?(?:the )?(?:values |integers )?{y}(?: only)?", Fact(|reader, parts| reader.choices(&parts["x"], &parts["y"], true))),
    ("leading", r"{x} (?:represents a number that )?{has no} leading zero(?:e?s)?(?:,? \(?except (?:for )?(?:the )?(?:number )?(?:0|zero|.0.) itself\)?)?", Fact(|reader, parts| reader.never(&parts["x"], '0', &[Spot::Leading]))),
    ("leading", r"{x} {has no} leading (?:or|and) trailing spaces", Fact(|reader, parts| reader.never(&parts["x"], ' ', &[Spot::Leading, Spot::Last]))),
    ("separated", r"(?:all )?(?:the )?words (?:in|of) {x} {is} separated by (?:a single|single|exactly one|one) spaces?", Fact(|reader, parts| reader.never(&parts["x"], ' ', &[Spot::Leading, Spot::Last, Spot::AfterItself]))),
    // Lists.
    ("unique|distinct|different", r"{x} {is} {distinct}", Fact(|reader, parts| reader.distinct(&parts["x"], ""))),
    ("unique|distinct|different", r"{x} {has} (?:an? |only )?{distinct} (?P<y>\w+)", Fact(|reader, parts| reader.distinct(&parts["x"], &parts["y"]))),
    ("unique|distinct", r"{x} {has} {distinct} (?P<y>\w+) (?P<rest>.+)", Same("$x has distinct $y; $x has $y $rest")),
    ("+", r"(?P<x>\w+?)(?:i|_i|\[i\]) ?< ?(?P<y>\w+?)(?:i|_\{i|\[i) ?\+ ?1[\]}]?", Fact(|reader, parts| reader.sorted(&parts["x"], "strictly increasing").filter(|()| parts["x"] == parts["y"]))),
    ("...", r"(?P<least>.+?)(?P<x>\b\w+)_1 ?< ?(?:\w+_2 ?< ?)?\.\.\. ?< ?\w+_\w+(?P<most>.+)", Same("$least${x}_i$most; $x is strictly increasing")),
    ("!=", r"(?P<x>\w+)_i ?!= ?(?P<y>\w+)_j(?: if i ?!= ?j| ?\(i ?!= ?j\))", Fact(|reader, parts| reader.distinct(&parts["x"], "").filter(|()| parts["x"] == parts["y"]))),
    ("!=", r"\((?P<x>\w+)_i, ?(?P<y>\w+)_i\) ?!= ?\(\w+_j, ?\w+_j\)(?: if i ?!= ?j| ?\(i ?!= ?j\))?", Same("($x, $y) are distinct")),
    ("duplicate|repeated", r"{x} {has no} (?:duplicates|(?:duplicated?|repeated) (?:value|element|point|integer|number|string)s?)", Same("$x has distinct elements")),
    ("creasing|scending", r"{x} {is}(?: sorted| given)?(?: in)? {order}(?: order)?", Fact(|reader, parts| reader.sorted(&parts["x"], &parts["order"]))),
    ("sorted", r"{x} {is} sorted", Same("$x is ascending")),
    ("permutation", r"(?P<x>\w+) {is} a permutation of (?:all )?(?:the )?(?:integers |numbers )?(?:from |in )?(?:the range )?(?:of )?[\[(]?(?P<least>[01])(?:, ?| to |\.\.)(?:[12], ?)?(?:\.\.\.,? ?)?(?P<most>[\w .+-]+)[\])]?", Same("$least <= $x[i] <= $most; $x.length == $most + 1 - $least; $x is distinct")),
    ("permutation", r"{x} {is} (?:a )?permutations?", OfEach("1 <= $x[i] <= $x.length; $x is distinct")),
    (" in | from ", r"{x} (?:{is}|(?:will |also )?(?:exists?|appears?))(?: an? (?:integer|element|value))? (?:in|from) {y}", Fact(|reader, parts| reader.among(&parts["x"], &parts["y"]))),
    // Trees and graphs.
    ("search tree|bst", r"{x} {is} (?:a )?(?:valid )?(?:binary search tree|BST)s?", Fact(|reader, parts| reader.search_tree(&parts["x"]))),
    ("tree|simple|connected", r"{x} (?:represents?|forms?|{is}) (?:an? )?(?P<traits>(?:(?:valid|undirected|trees?|simple|connected)(?:,? and |,? )?)+)(?:graph)?", Fact(|reader, parts| reader.graph(&parts["x"], &parts["traits"]))),
    ("edge|loop|road|connection|flight", r"(?:{there is} no|no) {flaws}(?: in the (?:given )?graph)?", Same("graph has no $traits")),
    ("edge|loop|road|connection|flight", r"{x} {has no} {flaws}", Fact(|reader, parts| reader.graph(&parts["x"], &parts["traits"]))),
    // Two sentences in one line.
    (". |;", r"{x}(?:\. |; ?){y}", Same("$x; $y")),
    (" and ", r"(?P<x>\S+) (?P<first>(?:{has}|{is}) .+?),? and (?P<y>(?:{has}|{is}|does) .+)", Same("$x $first; $x $y")),
    (" and ", r"(?P<x>.*?[<=>].+?),? and (?P<y>.*[<=>].+)", Same("$x; $y")),
];

/// A sentence may mean another, but only so many times over.
const DEEPEST: usize = 4;

fn regex(row: usize) -> &'static Regex {
    static COMPILED: [OnceLock<Regex>; SENTENCES.len()] =
        [const { OnceLock::new() }; SENTENCES.len()];
    COMPILED[row].get_or_init(|| {
        let mut pattern = SENTENCES[row].1.to_owned();
        for (name, piece) in PIECES {
            pattern = pattern.replace(name, piece);
        }
        Regex::new(&format!("(?i)^(?:{pattern})$")).expect("the table's patterns are valid")
    })
}

impl Reader {
    /// `depth` counts the sentences that have led to this one.
    pub fn sentence(&mut self, line: &str, depth: usize) -> Option<()> {
        if self.attempt(|reader| reader.chains(line)).is_some() {
            return Some(());
        }
        let lowercase = line.to_lowercase();
        SENTENCES
            .iter()
            .enumerate()
            .find_map(|(row, (words, _, meaning))| {
                let may_match =
                    depth < DEEPEST && words.split('|').any(|word| lowercase.contains(word));
                let parts = may_match.then(|| regex(row).captures(line))??;
                self.attempt(|reader| match meaning {
                    Nothing => Some(()),
                    Same(lines) => reader.same(lines, &parts, depth),
                    OfEach(lines) => {
                        let Subjects { words, things } = Subjects::of(&parts["x"]);
                        let suffix = if things.is_empty() { "" } else { ".val" };
                        words.iter().try_for_each(|word| {
                            let word = word.replace('$', "$$") + suffix;
                            reader.same(&lines.replace("$x", &word), &parts, depth)
                        })
                    }
                    Fact(read) => read(reader, &parts),
                })
            })
    }

    fn same(&mut self, templates: &str, parts: &Captures, depth: usize) -> Option<()> {
        templates.split("; ").try_for_each(|template| {
            let mut line = String::new();
            parts.expand(template, &mut line);
            self.sentence(&line, depth + 1)
        })
    }
}

//! Golly's `.rule` files: tables and trees against plain references, and what is refused.

use lifetank::base::{Color, Random};
use lifetank::rule::RuleTable;

type Block = [u8; 9];

fn table(text: &str) -> RuleTable {
    RuleTable::parse(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn refusal(text: &str) -> String {
    RuleTable::parse(text).expect_err("it should be refused").to_string()
}

/// A rule file whose body starts on line 6.
fn file(states: usize, neighbourhood: &str, symmetry: &str, body: &str) -> String {
    format!(
        "@RULE Test\n@TABLE\nn_states:{states}\nneighborhood:{neighbourhood}\n\
         symmetries:{symmetry}\n{body}"
    )
}

fn row(states: usize, body: &str) -> String {
    file(states, "oneDimensional", "none", body)
}

fn in_row(table: &RuleTable, [west, centre, east]: [u8; 3]) -> u8 {
    table.next([0, 0, 0, west, centre, east, 0, 0, 0])
}

fn below(random: &mut Random, limit: usize) -> usize {
    random.below(limit as u32) as usize
}

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[below(random, items.len())]
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}

const NEIGHBOURHOODS: [(&str, &str, &str); 4] = [
    (
        "Moore",
        "N NE E SE S SW W NW",
        "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute",
    ),
    ("vonNeumann", "N E S W", "none rotate4 rotate4reflect reflect_horizontal permute"),
    ("hexagonal", "N E SE S W NW", "none rotate2 rotate3 rotate6 rotate6reflect permute"),
    ("oneDimensional", "W E", "none reflect permute"),
];

fn cells(directions: &str) -> Vec<usize> {
    let block = ["NW", "N", "NE", "W", "C", "E", "SW", "S", "SE"];
    directions.split(' ').map(|name| block.iter().position(|&cell| cell == name).unwrap()).collect()
}

/// Whether the neighbours can be put in an order that the symmetry allows, and `sets` too.
fn fits(symmetry: &str, sets: &[Vec<u8>], ring: &[u8]) -> bool {
    if symmetry == "permute" {
        let Some((set, later_sets)) = sets.split_first() else { return true };
        return (0..ring.len()).any(|index| {
            set.contains(&ring[index])
                && !ring[..index].contains(&ring[index])
                && fits(symmetry, later_sets, &[&ring[..index], &ring[index + 1..]].concat())
        });
    }
    let turns = symmetry.chars().find_map(|character| character.to_digit(10)).unwrap_or(1) as usize;
    let mut images = vec![ring.to_vec(); 1 + usize::from(symmetry.contains("reflect"))];
    if let Some(mirrored) = images.get_mut(1) {
        // North stays where it is, if there is one.
        mirrored[usize::from(ring.len() > 2)..].reverse();
    }
    images.iter_mut().any(|image| {
        (0..turns).any(|_| {
            image.rotate_left(ring.len() / turns);
            sets.iter().zip(&*image).all(|(set, state)| set.contains(state))
        })
    })
}

/// The text of a table, and its cases in order: the states allowed for each input and the output.
fn random_table(random: &mut Random, used: &[u8], inputs: usize) -> (String, Vec<Vec<Vec<u8>>>) {
    let mut text = String::new();
    let mut known: Vec<_> = used.iter().map(|&state| (state.to_string(), vec![state])).collect();
    for name in ["m", "b", "Z", "a10", "a2", "x.y", "q", "c", "k", "e"] {
        let parts: Vec<_> = (0..3).map(|_| known[below(random, known.len())].clone()).collect();
        text += &format!("var {name}={{{}}}\n", list(parts.iter().map(|part| &part.0)));
        let mut states = Vec::new();
        for state in parts.into_iter().flat_map(|part| part.1) {
            if !states.contains(&state) {
                states.push(state);
            }
        }
        known.push((name.into(), states));
    }
    known.sort();
    let mut cases = Vec::new();
    for _ in 0..1 + below(random, 24) {
        let mut line: Vec<_> = (0..inputs).map(|_| below(random, known.len())).collect();
        let outputs = [pick(random, &line), pick(random, &line), below(random, used.len())];
        line.push(pick(random, &outputs));
        text += &(list(line.iter().map(|&entry| &known[entry].0)) + "\n");
        let mut ways = vec![line.iter().map(|&entry| known[entry].1.clone()).collect::<Vec<_>>()];
        for (entry, (_, states)) in known.iter().enumerate() {
            let places: Vec<_> = (0..=inputs).filter(|&place| line[place] == entry).collect();
            if places.len() > 1 {
                let unbound = std::mem::take(&mut ways);
                for &state in states {
                    for mut way in unbound.clone() {
                        places.iter().for_each(|&place| way[place] = vec![state]);
                        ways.push(way);
                    }
                }
            }
        }
        cases.extend(ways);
    }
    (text, cases)
}

#[test]
fn random_tables_agree_with_a_plain_reference() {
    let random = &mut Random::for_start(1);
    let sizes: [(usize, &[u8]); 4] =
        [(2, &[0, 1]), (4, &[0, 1, 2, 3]), (65, &[0, 31, 64]), (256, &[5, 63, 130, 255])];
    for (neighbourhood, directions, symmetries) in NEIGHBOURHOODS {
        let ring = cells(directions);
        for symmetry in symmetries.split(' ') {
            let mut changes = 0;
            for (states, used) in sizes.repeat(3) {
                let (body, cases) = random_table(random, used, 1 + ring.len());
                let text = file(states, neighbourhood, symmetry, &body);
                let table = table(&text);
                assert_eq!(table.states, states);
                assert_eq!(table.neighbours, ring.iter().map(|cell| 1 << cell).sum::<u16>());
                for _ in 0..120 {
                    let block: Block = std::array::from_fn(|_| pick(random, used));
                    let around: Vec<_> = ring.iter().map(|&cell| block[cell]).collect();
                    let first = cases.iter().find(|case| {
                        case[0].contains(&block[4])
                            && fits(symmetry, &case[1..=ring.len()], &around)
                    });
                    let expected = first.map_or(block[4], |case| case[1 + ring.len()][0]);
                    assert_eq!(table.next(block), expected, "{block:?}\n{text}");
                    changes += usize::from(expected != block[4]);
                }
            }
            assert!(changes > 50, "{neighbourhood} {symmetry}: only {changes} cells changed");
        }
    }
}

#[test]
fn the_order_of_names_and_states_decides_between_bound_cases() {
    let next = |body| in_row(&table(&file(3, "oneDimensional", "reflect", body)), [1, 0, 2]);
    assert_eq!(next("var a={1,2}\nvar b={1,2}\n0,a,b,a"), 1);
    assert_eq!(next("var a={2,1}\nvar b={1,2}\n0,a,b,a"), 2);
    let next = |line| {
        let body = format!("var b={{1,2}}\nvar a={{1,2}}\n{line}");
        table(&file(3, "vonNeumann", "rotate4", &body)).next([0, 1, 0, 2, 0, 1, 0, 2, 0])
    };
    assert_eq!([next("0,a,a,b,b,a"), next("0,a,a,b,b,b")], [2, 1]);
    let next = |line| {
        let body = format!("var b={{2,1}}\nvar a={{2,1}}\n{line}\n0,0,0,0,0,0");
        table(&file(3, "vonNeumann", "permute", &body)).next([0, 1, 0, 2, 0, 1, 0, 2, 0])
    };
    assert_eq!([next("0,a,a,b,b,a"), next("0,a,a,b,b,b")], [1, 2]);
}

#[test]
fn transitions_are_read_as_loosely_as_golly_reads_them() {
    for body in [
        "0123",
        "0123 a remark",
        "0, 1, 2, 3, and a remark",
        "0 1 2 3",
        "0,1,2,3;",
        "VAR out = { 3 }\n0,1,2,out",
        "var a={0}\nvar a={a,1}\n0,a,2,3",
        "var 7=1,3\n0,7,2,3",
        "0,2,1,3\nSymmetries : reflect",
    ] {
        let table = table(&row(4, body));
        assert_eq!([in_row(&table, [1, 0, 2]), in_row(&table, [1, 2, 2])], [3, 2], "{body}");
    }
}

#[test]
fn random_trees_are_walked_in_golly_order() {
    let random = &mut Random::for_start(2);
    for order in [cells("N W E S C"), cells("NW NE SW SE N W E S C")] {
        for states in [2, 5, 256] {
            let mut nodes = Vec::new();
            let mut lines = String::new();
            for depth in 1..=order.len() {
                let (first, choices) = if depth == 1 { (0, states) } else { (nodes.len() - 6, 6) };
                for _ in 0..if depth == order.len() { 1 } else { 6 } {
                    let node: Vec<_> =
                        (0..states).map(|_| first + below(random, choices)).collect();
                    lines += &format!("{depth} {}\n", list(&node).replace(',', " "));
                    nodes.push(node);
                }
            }
            let (neighbours, count) = (order.len() - 1, nodes.len());
            let tree = table(&format!(
                "@RULE T\n@TREE\nnum_states={states}\nnum_neighbors = {neighbours}\n\
                 num_nodes={count}\n{lines}"
            ));
            assert_eq!(tree.states, states);
            assert_eq!(
                tree.neighbours,
                if neighbours == 4 { 0b010_101_010 } else { 0b111_101_111 }
            );
            for _ in 0..300 {
                let block: Block = std::array::from_fn(|_| below(random, states) as u8);
                let leaf =
                    order.iter().fold(count - 1, |at, &cell| nodes[at][block[cell] as usize]);
                assert_eq!(usize::from(tree.next(block)), leaf);
            }
        }
    }
}

/// A tree under which every cell flips. After `@RULE`, its nodes are on lines 6 to 10.
const TREE: &str =
    "@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 1 0\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n";

#[test]
fn only_the_first_section_of_each_kind_is_read_and_kept() {
    let kept = row(2, "@COLORS\n1 1 2 3\n");
    let others = format!("@ICONS\ncircles\n{TREE}@COLORS\n1 9 9 9\n@TABLE\nnonsense\n@MORE\n");
    let first_table = table(&format!("{kept}{others}"));
    assert_eq!((&first_table.source, first_table.next([0; 9])), (&kept, 0));
    let first_tree = table(&format!("@RULE T\nBy me.\n@ICONS\n{TREE}@TABLE\nnonsense"));
    assert_eq!(first_tree.source, format!("@RULE T\nBy me.\n{TREE}"));
    assert_eq!((first_tree.next([0; 9]), format!("{first_tree:?}")), (1, "T".into()));
    assert_ne!(first_table, first_tree);
}

#[test]
fn pasted_text_reads_like_clean_text() {
    let clean = table(&row(3, "var a={1, 2} # live\n0, a, 0, a\n@NAMES\n1 a b\n")).source;
    for text in [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \t\n\u{a0}   "),
        clean.replace(' ', "\u{a0}"),
        clean.replace(' ', "\t"),
        clean.trim_end().into(),
        format!("\u{feff}{clean}\n\n"),
        format!("\n# From the forum\n\n{clean}"),
    ] {
        assert_eq!(table(&text).source, clean, "{text:?}");
        let error = refusal(&text.replace("{1,", "{3,"));
        let line = if text.contains("forum") { 9 } else { 6 };
        assert!(error.starts_with(&format!("line {line}: ")), "{error}");
    }
    let remarks = table(&clean.replace('\n', " # remark\n"));
    assert_eq!((remarks.name.as_str(), in_row(&remarks, [2, 0, 0])), ("Test", 2));
}

#[test]
fn colours_and_names_go_by_state() {
    let colors = |states, lines| {
        let colors = table(&row(states, &format!("@COLORS\n{lines}"))).colors;
        list(colors.iter().map(|color| color.as_ref().map_or("-".into(), Color::to_string)))
    };
    assert_eq!(colors(2, ""), "-,-");
    assert_eq!(colors(3, "2 1 1 1\n2  0 128 256 blue\n3 1 1 1\n1 2\n# 0 1 1 1"), "-,-,#0080ff");
    assert_eq!(colors(2, "0 0 255 255 0 0"), "-,#0000ff");
    assert_eq!(
        colors(5, "0 1 1 1\n1 2 2 2\n9 9 9 9 9 9\n0 0 255 255 0 0 fading\n3 3 3 3"),
        "#010101,#0000ff,#5500aa,#030303,#ff0000"
    );
    let long = "é".repeat(41);
    let names = table(&row(4, &format!("@NAMES\n0  open sea # wet\n1\n3 {long}\n4 no\nx y"))).names;
    assert_eq!(names, [Some("open sea".into()), None, None, Some("é".repeat(40))]);
}

#[test]
fn mistakes_are_named_with_their_lines() {
    let tree = |from, to| format!("@RULE T\n{}", TREE.replace(from, to));
    let mistakes = [
        (String::new(), 1, "starts with @RULE"),
        ("\n\nx = 3, y = 3".into(), 3, "starts with @RULE"),
        ("@RULE\n@TABLE".into(), 1, "the name of the rule"),
        (format!("@RULE {}", "n".repeat(251)), 1, "at most 250 characters"),
        ("@RULE T\n\n@TABLE".into(), 3, "n_states"),
        ("@RULE T\n@TABLE\nn_states:2".into(), 2, "neighborhood"),
        ("@RULE T\n@TABLE\nn_states:2\nneighborhood:Moore".into(), 2, "symmetries"),
        ("@RULE T\n@TABLE\nsymmetries:none".into(), 3, "before the symmetries"),
        (row(1, ""), 3, "from 2 to 256 states"),
        (row(257, ""), 3, "from 2 to 256 states"),
        (file(2, "Margolus", "none", ""), 4, "\"Margolus\" is not supported"),
        (file(2, "triangularMoore", "rotate", ""), 4, "\"triangularMoore\" is not supported"),
        (file(2, "vonNeumann", "rotate8", ""), 5, "\"rotate8\" is not supported"),
        (row(2, "\n0,1,1"), 7, "4 entries, not 3"),
        (row(2, "011"), 6, "4 entries, not 3"),
        (row(2, "0121"), 6, "\"2\" is not one of the states"),
        (row(11, "0110"), 6, "\"0110\" is not one of the states"),
        (row(2, "0,1,1,99999999999999999999999"), 6, "from 0 to 1"),
        (row(2, "0,a,1,1\nvar a={0}"), 6, "\"a\" is neither a state nor a variable"),
        (row(2, "var a={}"), 6, "some states"),
        (row(2, "var a={0,1}\n0,0,0,a"), 7, "\"a\" cannot be the new state"),
        (tree("num_nodes=5\n", ""), 2, "num_nodes"),
        (tree("nodes=5", "nodes=6"), 2, "num_nodes is 6, but this tree has 5"),
        (tree("neighbors=4", "neighbors=6"), 4, "4 or 8"),
        (tree("neighbors=4", "neighbors=8"), 2, "root, of depth 9"),
        (tree("1 1 0", "1 2 0"), 6, "\"2\" is not one of the states"),
        (tree("2 0 0", "2 0"), 7, "2 numbers"),
        (tree("3 1 1", "3 1 0"), 8, "\"0\" is not an earlier node of depth 2"),
        (tree("4 2 2", "4 2 3"), 9, "\"3\" is not an earlier node"),
        (tree("5 3 3", "6 3 3"), 10, "from 1 to 5"),
    ];
    for (text, line, words) in mistakes {
        let error = refusal(&text);
        assert!(error.starts_with(&format!("line {line}: ")) && error.contains(words), "{error}");
    }
    for character in " \t\u{a0}:,/\\$!\u{7}".chars() {
        assert!(refusal(&format!("@RULE a{character}b\n{TREE}")).contains("cannot be the name"));
    }
    assert_eq!(table(&format!("@RULE {}\n{TREE}", "é".repeat(250))).name, "é".repeat(250));
    assert!(refusal("@RULE Life\n@COLORS\n1 0 0 0").contains("has no @TABLE or @TREE"));
}

#[test]
fn tables_are_taken_up_to_each_limit_and_no_further() {
    let hundreds = format!("var a={{{}}}\nvar b={{a}}\n", list(0..100));
    for (symmetry, lines, limit) in [("rotate8reflect", 10, "100,000"), ("permute", 2, "20,000")] {
        let body = hundreds.clone() + &"0,a,a,b,b,0,0,0,0,1\n".repeat(lines);
        let text = file(100, "Moore", symmetry, &body);
        assert!((100_000..5_000_000).contains(&table(&text).work()));
        let error = refusal(&(text + "0,0,0,0,0,0,0,0,0,0"));
        assert!(error.starts_with(&format!("line {}: ", 8 + lines)), "{error}");
        assert!(error.contains(&format!("at most {limit} transitions")), "{error}");
    }
    let all = format!("var a={{{}}}\n", list(0..256));
    let body = format!("{all}var b=a\nvar c=a\nvar d=a\nvar e=a\na,a,b,b,c,c,d,d,e,e");
    assert!(refusal(&file(256, "Moore", "none", &body)).contains("100,000 transitions"));

    let variables = |count| (0..count).map(|name| format!("var v{name}=1\n")).collect::<String>();
    table(&row(2, &variables(20_000)));
    assert!(refusal(&row(2, &variables(20_001))).contains("at most 20,000 variables"));
    let nested = format!("{all}var b={{{}}}", "a,".repeat(16_000));
    assert!(refusal(&row(256, &nested)).contains("at most 4,000,000 states"));
    let remark = "#".repeat(1_000_000);
    table(&row(2, &format!("@ICONS\n{remark}")));
    assert!(refusal(&row(2, &remark)).contains("at most 1,000,000 bytes"));
    assert!(refusal(&row(2, &"#".repeat(2_000_000))).contains("at most 2,000,000 bytes"));
}

#[test]
fn permuting_eight_different_neighbours_costs_little() {
    let table = table(&file(9, "Moore", "permute", &"0,1,2,3,4,5,6,7,8,1\n".repeat(64)));
    assert_eq!(table.next([3, 8, 1, 6, 0, 2, 7, 5, 4]), 1);
    assert_eq!(table.next([3, 8, 1, 6, 0, 2, 7, 5, 5]), 0);
    assert!(table.work() < 20_000);
}

#[test]
fn damaged_files_are_refused_or_run_and_can_be_stored() {
    let random = &mut Random::for_start(3);
    let ant = RuleTable::built_in("Langtons-Ant").unwrap().source;
    let scraps: Vec<_> = "0 1 9 256 \n \r @ # , = { é \u{a0} \u{feff} any1 ".split(' ').collect();
    for text in [ant, format!("@RULE T\n{TREE}"), row(3, "0120\n1002\n@COLORS\n1 2 3 4 5 6")] {
        for _ in 0..600 {
            let mut pieces: Vec<_> = text.split_inclusive(|_| true).collect();
            for _ in 0..2 {
                pieces[below(random, text.len())] = pick(random, &scraps);
            }
            if let Ok(damaged) = RuleTable::parse(&pieces.concat()) {
                let block = std::array::from_fn(|_| below(random, damaged.states) as u8);
                assert!(usize::from(damaged.next(block)) < damaged.states);
                let stored = table(&damaged.source);
                assert_eq!((&stored, stored.next(block)), (&damaged, damaged.next(block)));
            }
        }
    }
}

fn built_in(name: &str, states: usize) -> RuleTable {
    let table = RuleTable::built_in(name).unwrap();
    assert_eq!((table.name.as_str(), table.states), (name, states));
    assert!(table.colors.iter().all(Option::is_some) && table.names.iter().all(Option::is_some));
    assert_eq!(RuleTable::built_in(&name.to_lowercase()), None);
    table
}

#[test]
fn wireworld_follows_its_definition() {
    let wireworld = built_in("WireWorld", 4);
    let random = &mut Random::for_start(4);
    for _ in 0..20_000 {
        let block: Block = std::array::from_fn(|_| below(random, 4) as u8);
        let heads = block.iter().filter(|&&state| state == 1).count();
        let expected = [0, 2, 3, if matches!(heads, 1 | 2) { 1 } else { 3 }][usize::from(block[4])];
        assert_eq!(wireworld.next(block), expected, "{block:?}");
    }
}

#[test]
fn langtons_ant_follows_its_definition() {
    let ant = built_in("Langtons-Ant", 10);
    // Directions go clockwise from north. An ant is 2 + 4 × its ground + the way it faces.
    let going = |state: u8| match state {
        0 | 1 => None,
        2..6 => Some((state - 2 + 1) % 4),
        _ => Some((state - 6 + 3) % 4),
    };
    for digits in 0..100_000 {
        let [centre, north, east, south, west] =
            [1, 10, 100, 1_000, 10_000].map(|unit| (digits / unit % 10) as u8);
        let ground = if centre < 2 { centre } else { 1 - (centre - 2) / 4 };
        let behind = [south, west, north, east];
        let mut arriving = (0..4).filter(|&way| going(behind[usize::from(way)]) == Some(way));
        let expected = match (arriving.next(), arriving.next()) {
            (Some(way), None) => 2 + 4 * ground + way,
            _ => ground,
        };
        let block = [0, north, 0, west, centre, east, 0, south, 0];
        assert_eq!(ant.next(block), expected, "{block:?}");
    }
}

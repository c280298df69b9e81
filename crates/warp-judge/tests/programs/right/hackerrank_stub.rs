fn quickestWayUp(ladders: &[Vec<i32>], snakes: &[Vec<i32>]) -> i32 {
    let mut go: Vec<usize> = (0..=100).collect();
    ladders.iter().chain(snakes).for_each(|pair| go[pair[0] as usize] = pair[1] as usize);
    let (mut dist, mut queue) = (vec![-1; 101], std::collections::VecDeque::from([1]));
    dist[1] = 0;
    while let Some(s) = queue.pop_front() {
        for &to in go[s + 1..].iter().take(6) {
            if dist[to] < 0 {
                dist[to] = dist[s] + 1;
                queue.push_back(to);
            }
        }
    }
    dist[100]
}

// The template.
fn main() {
    let mut lines = std::io::stdin().lines().map(|line| line.unwrap().split(' ').flat_map(str::parse).collect::<Vec<i32>>());
    let mut answers = String::new();
    for _ in 0..lines.next().unwrap()[0] {
        let mut pairs = || (0..lines.next().unwrap()[0]).map(|_| lines.next().unwrap()).collect::<Vec<_>>();
        answers += &format!("{}\n", quickestWayUp(&pairs(), &pairs()));
    }
    std::fs::write(std::env::var("OUTPUT_PATH").unwrap(), answers).unwrap();
}

package boj.bfs

fun main() {
    val (n, m) = readln().split(" ").map { it.toInt() }
    val warps = List(n + m) { readln().split(" ").map { it.toInt() } }.associate { it[0] to it[1] }
    var level = setOf(1)
    var rolls = 0
    while (100 !in level) {
        level = level.flatMap { it + 1..minOf(100, it + 6) }.map { warps[it] ?: it }.toSet()
        rolls++
    }
    println(rolls)
}

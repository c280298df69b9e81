fun quickestWayUp(ladders: Array<Array<Int>>, snakes: Array<Array<Int>>): Int {
    val go = (ladders + snakes).associate { it[0] to it[1] }
    val dist = mutableMapOf(1 to 0)
    val queue = mutableListOf(1)
    while (queue.isNotEmpty()) {
        val s = queue.removeAt(0)
        for (t in s + 1..minOf(100, s + 6)) if (dist.putIfAbsent(go[t] ?: t, dist[s]!! + 1) == null) queue.add(go[t] ?: t)
    }
    return dist[100] ?: -1
}

// The template.
fun pairs() = Array(readln().toInt()) { readln().split(" ").map { it.toInt() }.toTypedArray() }

fun main() {
    repeat(readln().toInt()) { println(quickestWayUp(pairs(), pairs())) }
    kotlin.system.exitProcess(0)
}

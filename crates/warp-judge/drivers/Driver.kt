/** Runs a LeetCode solution. See README.md for the protocol. */
object Driver {
    @JvmStatic
    fun main(arguments: Array<String>) {
        val answers = java.io.PrintStream(java.io.FileOutputStream("answers", true), true)
        System.`in`.bufferedReader().forEachLine { line: String ->
            val numbers: List<Int> = line.split(' ').map(String::toInt)
            val rows: List<List<Int>> = numbers.drop(1).chunked(numbers[0])
            answers.println(Solution().snakesAndLadders(rows.map { it.toIntArray() }.toTypedArray()))
        }
    }
}

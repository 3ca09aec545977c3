import org.apache.spark.sql.{SaveMode, SparkSession}
import org.apache.spark.sql.functions._
object GlueApp {
  def main(args: Array[String]): Unit = {
    val spark = SparkSession.builder.getOrCreate()
    val items = spark.read.parquet(args(0))
    val all = spark.table("raw.orders").join(broadcast(items), "id")
    println(s"rows: ${all.count()}")
    all.write.mode(SaveMode.Append).parquet(args(1))
  }
}

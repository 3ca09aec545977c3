import com.amazonaws.services.glue.GlueContext
import com.amazonaws.services.glue.log.GlueLogger
import com.amazonaws.services.glue.util.{GlueArgParser, Job}
import org.apache.spark.SparkContext
import org.apache.spark.sql.functions._
import org.apache.spark.sql.{DataFrame, SaveMode, SparkSession}

import scala.collection.JavaConverters._
import scala.util.control.NonFatal

/** Rates the month's roaming calls for settlement with each partner network. */
object GlueApp {
  private val logger = new GlueLogger

  def load(spark: SparkSession, root: String, table: String): DataFrame =
    spark.read.parquet(s"$root/$table")

  def withTariff(partners: DataFrame, countries: DataFrame): DataFrame =
    partners.join(broadcast(countries), Seq("country_id"))

  def rate(tariffs: DataFrame, calls: DataFrame): DataFrame = {
    val answered = calls.filter(col("seconds") > 0)
    tariffs
      .join(answered, tariffs("network_id") === answered("visited_network_id"), "inner")
      .withColumn("charge_cents", ceil(col("seconds") / 60) * col("cents_per_minute"))
      .select("record_id", "tadig", "zone", "agreement_ref", "charge_cents", "tap_record")
  }

  def publish(frame: DataFrame, path: String): Unit = {
    logger.info(s"Publishing $path")
    frame.write.mode(SaveMode.Overwrite).parquet(path)
  }

  def main(sysArgs: Array[String]): Unit = {
    val glueContext = new GlueContext(new SparkContext())
    val spark = glueContext.getSparkSession
    val args = GlueArgParser.getResolvedOptions(sysArgs, Array("JOB_NAME", "source", "target"))
    Job.init(args("JOB_NAME"), glueContext, args.asJava)

    try {
      val partners = load(spark, args("source"), "partners")
      val countries = load(spark, args("source"), "countries")
      val calls = load(spark, args("source"), "call_records")

      val tariffs = withTariff(partners, countries)
      publish(tariffs.groupBy("zone").count(), args("target") + "/roaming_partners_by_zone")

      val rated = rate(tariffs, calls)
      publish(rated, args("target") + "/roaming_rated_calls")
      Job.commit()
    } catch {
      case NonFatal(e) =>
        logger.error("Settlement failed, no TAP files were released")
        throw e
    }
  }
}

package com.amazonaws.services.glue

import org.apache.spark.rdd.RDD
import org.apache.spark.sql.types.StructType
import org.apache.spark.sql.{DataFrame, Row, SparkSession}
import scala.collection.JavaConverters._

/** A stand-in. Like Glue's, it is an RDD of records, so no query plan crosses it. */
class DynamicFrame private (private val records: RDD[Vector[Any]], private val fields: StructType) {
  def toDF(): DataFrame = SparkSession.active.createDataFrame(records.map(Row.fromSeq), fields)

  def count(): Long = records.count()

  def getNumPartitions(): Int = records.getNumPartitions

  def repartition(partitions: Int): DynamicFrame = new DynamicFrame(records.repartition(partitions), fields)

  def coalesce(partitions: Int, shuffle: Boolean): DynamicFrame =
    new DynamicFrame(records.coalesce(partitions, shuffle), fields)

  /** An inner join of RDDs. Glue's own code is closed: here, null is a key like any other. */
  def join(keys1: java.util.List[String], keys2: java.util.List[String], other: DynamicFrame): DynamicFrame = {
    val joined = keyedBy(keys1).join(other.keyedBy(keys2)).values.map { case (left, right) => left ++ right }
    val added = other.fields.map(field => if (fields.names.contains(field.name)) field.copy("." + field.name) else field)
    new DynamicFrame(joined, StructType(fields ++ added))
  }

  private def keyedBy(keys: java.util.List[String]): RDD[(Vector[Any], Vector[Any])] = {
    val positions = keys.asScala.map(fields.fieldIndex).toVector
    records.keyBy(record => positions.map(record))
  }
}

object DynamicFrame {
  def apply(frame: DataFrame): DynamicFrame = new DynamicFrame(frame.rdd.map(_.toSeq.toVector), frame.schema)
}

// A stand-in for the parts of Glue's Scala library that the trial jobs call.
package com.amazonaws.services.glue {
  import org.apache.spark.SparkContext
  import org.apache.spark.sql.SparkSession

  class GlueContext(context: SparkContext) {
    def getSparkSession: SparkSession = SparkSession.builder().getOrCreate()
  }

  package log {
    class GlueLogger {
      private val logger = org.apache.logging.log4j.LogManager.getLogger(getClass.getName)
      def info(message: String): Unit = logger.info(message)
      def warn(message: String): Unit = logger.warn(message)
      def error(message: String): Unit = logger.error(message)
    }
  }

  package util {
    object GlueArgParser {
      def getResolvedOptions(args: Array[String], names: Array[String]): Map[String, String] =
        names.map(name => name -> args(args.indexOf(s"--$name") + 1)).toMap
    }

    object Job {
      def init(name: String, context: GlueContext, args: java.util.Map[String, String]): Unit = ()
      def commit(): Unit = ()
    }
  }
}

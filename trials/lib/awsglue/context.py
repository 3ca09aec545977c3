from pyspark.sql import SparkSession

from awsglue.dynamicframe import DynamicFrame


def _spark_format(name):
    return "parquet" if name == "glueparquet" else name


class DynamicFrameReader:
    def __init__(self, context):
        self._context = context

    def from_options(self, connection_type, connection_options, format, format_options=None, transformation_ctx=""):
        reader = self._context.spark_session.read.format(_spark_format(format))
        reader = reader.option("header", (format_options or {}).get("withHeader", False))
        return DynamicFrame.fromDF(reader.load(connection_options["paths"]), self._context, transformation_ctx)


class DynamicFrameWriter:
    def from_options(
        self, frame, connection_type, connection_options, format, format_options=None, transformation_ctx=""
    ):
        """Appends, as Glue's sinks do."""
        writer = frame.toDF().write.format(_spark_format(format)).mode("append").option("header", True)
        writer.save(connection_options["path"], partitionBy=connection_options.get("partitionKeys") or None)
        return frame


class GlueContext:
    def __init__(self, spark_context):
        self._sc = spark_context
        self.spark_session = SparkSession.builder.getOrCreate()
        self.create_dynamic_frame = DynamicFrameReader(self)
        self.write_dynamic_frame = DynamicFrameWriter()

    def get_logger(self):
        return self._sc._jvm.org.apache.logging.log4j.LogManager.getLogger("com.amazonaws.services.glue.log.GlueLogger")

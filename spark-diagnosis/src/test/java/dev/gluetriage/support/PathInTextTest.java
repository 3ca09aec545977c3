package dev.gluetriage.support;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathInTextTest {
  /** The path is what stands between « and ». */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "Path does not exist: «s3://b/Daily Sales/day=1». SQLSTATE: 42K03",
        "Path does not exist: «s3://b/Daily Sales»\nDuring handling",
        "Path does not exist: «s3://b/Year to date/report (1).csv».",
        "Path does not exist: «s3://b/St. Louis/kids' toys/a;b».",
        "Path does not exist: «s3://b/sales(eu)».",
        "'Path does not exist: «s3://b/o'brien»;'",
        "Path does not exist: «s3://b/a» for the date 2026-12-01",
        "Path does not exist: «s3://b/a». Trying again",
        "Path does not exist: «s3://b/a» (Service: Amazon S3; Status Code: 404)",
        "{\"message\":\"Path does not exist: «s3://b/a b»\",\"level\":\"ERROR\"}",
        "No such file or directory '«s3://b/o'brien/my file»' It is possible",
        "\"«s3://b/a» is missing conf/job.json\"",
        "File «s3://b/Daily Sales/a b.csv» does not exist.",
        "while reading file «s3://b/a.parquet» Column a/b",
        "«s3://b/Daily Sales/a»: getFileStatus on s3://b/Daily Sales/a",
        "could not copy «s3://b/a» to out/a",
        "reading «s3://b/a» failed: I/O error",
        "No data in «s3://b/a» today",
        "paths [«s3://b/a»,s3://b/c]",
        "(see «s3://b/a»)",
        "FileStatus{path=«s3://b/a»; isDirectory=false}"
      })
  void aPathEndsWhereTheSentenceGoesOn(String marked) {
    String path = marked.substring(marked.indexOf('«') + 1, marked.indexOf('»'));

    assertThat(PathInText.whole("s3://b/", marked.replaceAll("[«»]", ""))).isEqualTo(path);
  }
}

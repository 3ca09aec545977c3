package dev.gluetriage.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A saved reply that is cut, partial or of the wrong shape is named, and proves nothing. */
class DamagedInspectionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          late-upstream             | s3/example-lake.json | {'Prefix': '', 'Contents': 7}
          late-upstream             | s3/example-lake.json | {'Prefix': '', 'Contents': [7]}
          late-upstream             | s3/example-lake.json | {'Prefix': '', 'Contents': [{'Key': 'a'}]}
          late-upstream             | s3/example-lake.json | {'Prefix': '', 'Contents': [
          late-upstream             | s3/example-lake.json | {'Prefix': '', 'NextContinuationToken': 'a'}
          table-under-another-name  | tables/sales.json    | {'TableList': [], 'NextToken': 'a'}
          table-under-another-name  | tables/sales.json    | {'TableList': [{}]}
          table-under-another-name  | tables/sales.json    | {'TableList': [
          data-quality-rules-failed | data-quality.json    | {'Results': [{'RuleResults': [{}]}]}
          subnet-without-nat        | connections/orders-db.json          | {'Connection': {}}
          subnet-without-nat        | ec2/describe-subnets.json           | {'Subnets': [{}]}
          subnet-without-nat        | ec2/describe-vpc-endpoints.json     | {'VpcEndpoints': [], 'NextToken': 'a'}
          subnet-without-nat        | ec2/describe-network-acls.json      | {'NetworkAcls': [{'NetworkAclId': 'a'}]}
          """)
  void theDiagnosisGoesOnWithoutIt(String sample, String file, String json, @TempDir Path scratch)
      throws IOException {
    Path folder = Samples.copy(sample, scratch);
    Files.writeString(folder.resolve("account/" + file), json.replace('\'', '"'));
    Files.writeString(folder.resolve("capture.json"), "{\"format\": 1}");

    JsonNode diagnosis = Cli.run("replay", "--format", "json", folder).json();

    assertThat(diagnosis.get("observations")).isEmpty();
    assertThat(diagnosis.get("gaps").toString())
        .contains(file)
        .doesNotContain("dataBuckets", "readConnections");
  }

  @Test
  void anEndpointToAResourceHasNoServiceAndIsNoDamage(@TempDir Path scratch) throws IOException {
    Path folder = Samples.copy("subnet-without-nat", scratch);
    String json =
        "{'VpcEndpoints': [{'VpcEndpointType': 'Resource', 'VpcId': 'vpc-1', 'State': 'Available'}]}";
    Files.writeString(
        folder.resolve("account/ec2/describe-vpc-endpoints.json"), json.replace('\'', '"'));

    assertThat(Cli.run("replay", "--format", "json", folder).json().get("observations"))
        .isNotEmpty();
  }
}

- id: unknown-host
  kind: network.unreachable
  rerun: no
  facts:
    - type: [UnknownHostException, NameResolutionError]
    - vendorCode: [ORA-12154, ORA-12545]
    - type: gaierror
    - vendorCode: MYSQL-2005
  match:
    - 'getaddrinfo failed|closing connection: UnknownHostException'
    - '(?i)Name or service not known|Temporary failure in name resolution|could not translate host name|Unknown MySQL server host|nodename nor servname|No resolvable bootstrap urls'
  confirmedBy: [database, http, kafka]
  summary: The name of {host|a host} could not be resolved.
  fixes:
    - title: Check the host name, and the job's VPC
      detail: >-
        A private name resolves only if the job has a connection in that VPC, with DNS support on. Look
        for a typo, or a port or scheme inside the name.
  examples: 'java.net.UnknownHostException: db.internal.example.com'
  nearMisses: 'pyspark.sql.utils.AnalysisException: cannot resolve ''host'' given input columns: [a]'

- id: tls
  kind: network.unreachable
  confidence: likely
  rerun: no
  facts:
    - type: [SSLHandshakeException, SSLCertVerificationError, SSLPeerUnverifiedException, CertificateException]
  match: 'PKIX path (building|validation) failed|unable to find valid certification path|CERTIFICATE_VERIFY_FAILED|No appropriate protocol|handshake_failure|could not establish a secure connection|SSL validation failed|WRONG_VERSION_NUMBER'
  confirmedBy: [database, http, aws, SSLError]
  summary: The TLS handshake with {host|a server} failed.
  fixes:
    - title: Make the job trust the CA that issued the server's certificate
      detail: >-
        Give that CA's certificate to the connection, or to verify= in Python. Check too that the host name matches,
        and that the server offers TLS 1.2 or later.
  examples: 'javax.net.ssl.SSLHandshakeException: PKIX path building failed'
  nearMisses: 'ImportError: No module named ''OpenSSL'''

- id: aws-endpoint-unreachable
  kind: network.unreachable
  inspects: network-path
  rerun: no
  match: '(?i)(Connect to|Connect timeout on endpoint URL:|Could not connect to the endpoint URL:|ConnectionPool\(host=|Connection to) ?["'']?(https?://)?(?P<host>[\w.-]+\.amazonaws\.com(\.cn)?)(:443|:4?4?$|/|'', port=443|"| timed out)'
  confirmedBy: [aws, ConnectTimeoutError, EndpointConnectionError, ConnectTimeoutException]
  unless: '(?i)Read timed out|\.(rds|redshift)\.amazonaws'
  extract:
    - '\.(?P<zone>[a-z]{2}-[a-z]+-\d[a-f])\.amazonaws\.com'
    - '(//|to |host=.)(?P<globalSts>sts\.amazonaws\.com)'
    - '(//|to |host=.)([\w.-]+\.)?(?P<gateway>s3|dynamodb)([.-]([a-z]+-)+\d)?\.amazonaws\.com'
    - '(//|to |host=.)(?P<service>secretsmanager|glue|sts|kms|athena|logs|monitoring|ssm|sqs|sns|lambda|kinesis|lakeformation|redshift(-data|-serverless)?|states|events|rds(-data)?|ec2|bedrock-runtime)\.(?P<region>([a-z]+-)+\d)\.amazonaws\.com'
  summary: The job cannot reach {host|an AWS endpoint}.
  fixes:
    - title: '{?Give the client a Region in place of {zone}, which is an Availability Zone}'
      detail: Drop the last letter.
    - title: '{?Call the Regional endpoint of STS in place of {globalSts}, and add an interface endpoint for it}'
      detail: Give the client endpoint_url="https://sts.<region>.amazonaws.com". A VPC endpoint does not serve the global name.
    - title: '{?Add a gateway endpoint for {gateway} to the route table of the job''s subnet}'
      detail: It reaches only its own Region. For another Region, the subnet needs a NAT gateway.
    - title: '{?Add an interface endpoint for {service} to the job''s VPC}'
      detail: >-
        Its name is com.amazonaws.{region|<region>}.{service|<service>}. Turn on its private DNS, and let its security
        group take port 443 from the job's. It serves only the VPC's own Region.
    - title: Give the job's subnet a route to that service
      detail: >-
        A job with a connection runs in your VPC, with no internet access of its own. It needs a NAT gateway or a VPC
        endpoint for {host|the service}, and port 443 out. Check the Region in the name too.
  wontHelp: IAM permissions
  examples:
    - 'com.amazonaws.SdkClientException: Unable to execute HTTP request: Connect to sts.amazonaws.com:443 [sts.amazonaws.com/52.0.0.1] failed: connect timed out'
    - 'ConnectTimeoutError: Connect timeout on endpoint URL: "https://secretsmanager.us-east-1.amazonaws.com/"'
  nearMisses: 'Connect to db.internal:5432 failed: connect timed out'

- id: internet-unreachable
  kind: network.unreachable
  inspects: network-path
  match:
    - 'HTTPSConnectionPool\(host=''(?P<host>[\w.-]+\.(com|io|net|org|ai|co|gov|cloud))'', port=443\).{0,600}(Connection timed out|connect timeout=|Network is unreachable|by ConnectTimeoutError)'
    - 'HTTPSConnectionPool\(host=''(?P<host>[\w.-]+\.(com|io|net|org|ai|co|gov|cloud))'', port=443\): Max retries exceeded with url:? ?\S*( \(Caused by NewConnectionError[^:]*)?$'
    - '<urlopen error (\[Errno 1(01|10)\]|timed out)'
  confirmedBy: [http, ConnectionError, ConnectTimeoutError, MaxRetryError, URLError]
  unless: 'amazonaws\.com|\b(internal|corp|intranet)\.|SSLError|ProxyError|\bRetryError'
  summary: The job could not connect to {host|a server}.
  fixes:
    - title: '{?See whether {host|the server} is still up: it served {worked}}'
    - title: If the job has a connection, give its subnet a NAT gateway, so that it can reach {host|the internet}
      detail: >-
        A job with a connection has no internet access of its own, even in a public subnet. If there is a NAT gateway,
        the server may admit only known addresses. A private server needs a route instead.
  wontHelp: IAM permissions
  examples:
    - 'requests.exceptions.ConnectionError: HTTPSConnectionPool(host=''api.example.com'', port=443): Max retries exceeded with url: /v1 (Caused by NewConnectionError(Failed to establish a new connection: [Errno 110] Connection timed out))'
    - 'urllib.error.URLError: <urlopen error [Errno 110] Connection timed out>'
  nearMisses: 'requests.exceptions.ReadTimeout: HTTPSConnectionPool(host=''api.example.com'', port=443): Read timed out.'

- id: refused-with-no-traceback
  kind: network.unreachable
  rank: symptom
  rerun: maybe
  where: [unknown, driver]
  match: '^ConnectionRefusedError(: \[Errno 111\]( Connection refused)?)?\.?$'
  # Every frame of a traceback has quotes.
  context: '^[^"]*$'
  summary: A connection was refused, and the error does not say by what. In a Spark job that is often the driver's own JVM, after it has died.
  fixes:
    - title: Read the traceback in the driver's log, to see what refused
      detail: >-
        If it ends in py4j, the driver's JVM has died, usually from a lack of memory: look for a collect(), a toPandas()
        or a broadcast. Otherwise check that the server is running, and listens on that port.
  examples: 'ConnectionRefusedError: [Errno 111] Connection refused'
  nearMisses:
    - "ConnectionRefusedError: [Errno 111] Connect call failed ('10.0.0.4', 5432)"
    - 'java.net.ConnectException: Connection refused'

- id: connection-refused
  kind: network.unreachable
  rerun: maybe
  facts:
    - errno: 111
    - vendorCode: [ORA-12541, ORA-12528, ORA-01033, ORA-01034]
    - sqlState: 57P03
  match: '(?i)Connection refused|Connection to \S+ refused|the database system is (starting up|shutting down|in recovery)|TNS:no listener'
  confirmedBy: [database, http, ConnectException]
  summary: '{host|The server} refused the connection{?, after it had served {worked}}. The path to it is open, and nothing there is taking connections.'
  fixes:
    - title: '{?Bring {host|the server} back up: it served {worked}}'
      detail: It stopped, restarted or failed over during the run. Its own log says which.
    - title: Check that {host|the server} is running, and listens on that port
      detail: >-
        It may be stopped or restarting, or the port may be wrong. On Glue, localhost is the worker itself. If the
        traceback ends in py4j, the driver's own JVM has died, usually from a lack of memory.
  wontHelp: routes and security groups, which drop packets and refuse none
  examples:
    - 'java.net.ConnectException: Connection refused'
    - 'org.postgresql.util.PSQLException: Connection to db.internal:5432 refused. Check that the hostname and port are correct'
  nearMisses: 'java.net.ConnectException: Connection timed out'

- id: server-ended-session
  kind: network.unreachable
  rerun: maybe
  facts:
    - type: [AdminShutdown, QueryCanceled, IdleInTransactionSessionTimeout, IdleSessionTimeout, SQLTimeoutException, MySQLTimeoutException]
    - sqlState: [57P01, 57P02, 57P05, 25P03, 57014]
    - vendorCode: [ORA-00028, ORA-01012, ORA-01013, ORA-02396, ORA-01089, MYSQL-1053, MYSQL-1317, MYSQL-3024, MYSQL-4031]
  match:
    - '(?i)terminating connection (due to (administrator|idle|session)|because)|canceling statement due to (statement timeout|user request)|cancell?ed (on user''s request|by WLM)'
    - '(?i)Server shutdown in progress|session is in the kill state|disconnected by the server because of inactivity|maximum statement execution time|reached its statement or warehouse timeout'
  confirmedBy: database
  summary: 'The database itself ended the job''s session or statement: a restart, an administrator or one of its time limits. The network is not at fault.'
  fixes:
    - title: See in the database's log why it ended the session
      detail: >-
        After a restart or a failover, wait until it is back. For a time limit, raise it for the job's user, or
        read and write in smaller parts.
    - rerun-if-safe
  wontHelp: routes and security groups
  examples: 'org.postgresql.util.PSQLException: FATAL: terminating connection due to administrator command'
  nearMisses: 'org.postgresql.util.PSQLException: FATAL: terminating connection due to conflict with recovery'

- id: connect-failed
  kind: network.unreachable
  inspects: network-path
  facts:
    - type: [ConnectException, ConnectTimeoutException, ConnectTimeoutError, ConnectTimeout, NoRouteToHostException,
        EndpointConnectionError, MongoTimeoutException, ServerSelectionTimeoutError, NoBrokersAvailable,
        NoValidConnectionsError, EsHadoopNoNodesLeftException, AllNodesFailedException]
    - sqlState: [08001, 08004, 08S01]
    - vendorCode: [ORA-12170, ORA-12543, ORA-17002, ORA-12505, ORA-12514, ORA-12535]
    - errno: [101, 110, 113]
    - vendorCode: [MYSQL-2002, MYSQL-2003, MSSQL-20009]
  match:
    - '(?i)\bconnect(ion)? timed out|No route to host|Network is unreachable|The connection attempt failed|Communications link failure|could not connect to server|Can''t connect to MySQL server|Connection to \S+ timed out'
    - 'The TCP/IP connection to the host|The Network Adapter could not establish the connection|Login timeout expired|Adaptive Server is unavailable|JDBC driver encountered communication error|Error setting/closing connection|Failed to establish a new connection'
    - '(?i)Listener refused the connection|Can''t create a connection to host|Timed out after \d+ ms while waiting (to connect|for a server)|Could not create connection to database server|Unable to connect to (port|any host)|TNS:(no listener|Connect timeout)'
  confirmedBy: [database, http, aws, SocketTimeoutException]
  extract:
    - 'calling o\d+\.(?P<catalog>getCatalogS(ource|ink))\. .{0,100}Unable to execute HTTP request'
    - 'Unable to execute (?P<request>HTTP request): (?i:connect(ion)? timed out)'
    - '\.docdb\.amazonaws\.com.{0,200}(?P<silent>MongoSocketReadTimeoutException)'
  summary: The job could not connect to {host|a server}.
  fixes:
    - title: '{?See whether {host|the server} is still up: it served {worked}}'
      detail: The path was open then, so look first for a restart, a failover or too many connections.
    - title: '{?Add an interface endpoint for glue to the job''s VPC, since {catalog}() calls the Data Catalog}'
      detail: A job with a connection has no internet access of its own. A NAT gateway also works.
    - title: '{?Add a VPC endpoint for the AWS service that the {request} went to, or a NAT gateway}'
      detail: >-
        A job with a connection has no internet access of its own. The error's frames name the service. The usual ones
        are Glue, STS and Secrets Manager.
    - title: '{?Connect with ssl set to true, the usual fix for a {silent} from DocumentDB}'
      detail: The cluster took the connection and did not answer. It requires TLS unless that was turned off.
    - title: Open the path from the job to {host|the server}
      detail: >-
        Attach a connection whose subnet has a route to it, and allow the port from the connection's
        security group. Then check the host, the port, and that the server is up. A public address needs a
        NAT gateway.
  wontHelp: IAM permissions
  examples:
    - |
      org.postgresql.util.PSQLException: The connection attempt failed.
      Caused by: java.net.SocketTimeoutException: connect timed out
    - 'com.mysql.cj.jdbc.exceptions.CommunicationsException: Communications link failure'
    - 'SQLServerException: The TCP/IP connection to the host db.internal, port 1433 has failed.'
    - 'java.sql.SQLRecoverableException: IO Error: The Network Adapter could not establish the connection'
  nearMisses: 'EntityNotFoundException: Connection not found'

- id: kafka-unreachable
  kind: network.unreachable
  inspects: network-path
  confidence: likely
  facts:
    - type: [kafka.common.errors.TimeoutException, kafka.common.errors.DisconnectException,
        kafka.common.errors.NetworkException, NoAvailableBrokersException, LeaderNotAvailableException,
        BrokerNotAvailableException, CoordinatorNotAvailableException]
  match:
    - 'Timeout expired while fetching topic metadata|Timed out waiting (for a node assignment|to send the call)|not present in metadata after|before the position for partition \S+ could be determined'
    - 'Failed to (construct kafka|create new KafkaAdminClient)|(Bootstrap broker|Connection to node) .*(disconnected|could not be established)'
    - 'NotEnoughReplicas\w*Exception'
  summary: The Kafka brokers did not answer.
  fixes:
    - title: Use the brokers' port that fits the security protocol, and open it to the job
      detail: >-
        The connection's subnet must reach every broker. On MSK, plain text is 9092, TLS 9094, SCRAM 9096 and IAM 9098.
  examples: 'org.apache.kafka.common.errors.TimeoutException: Timeout expired while fetching topic metadata'
  nearMisses: 'java.util.concurrent.TimeoutException: Futures timed out after [120 seconds]'

- id: connection-dropped
  kind: network.unreachable
  confidence: likely
  rerun: yes
  facts:
    - type: ChunkedEncodingError
    - sqlState: [08003, 08006]
    - vendorCode: [ORA-03113, ORA-03114, ORA-03135, ORA-17008]
    - type: [SocketTimeoutException, SocketException, ReadTimeout, ReadTimeoutError, NoHttpResponseException, RemoteDisconnected, IncompleteRead,
        ConnectionClosedError, SSLException, SSLError, socket.timeout, requests.exceptions.ConnectionError, URLError, ProtocolError]
    - errno: [32, 104]
    - vendorCode: [MYSQL-2006, MYSQL-2013]
  match:
    - '(?i)Read timed out|Connection reset|Broken pipe|Connection (is |was |has been )?(closed|aborted)|server closed the connection unexpectedly|An I/O error occurred while sending to the backend|Lost connection to MySQL server|MySQL server has gone away|No more data to read from socket|SSL SYSCALL error|Premature end of Content-Length|failed to respond'
    - 'Unable to execute HTTP request|Max retries exceeded with url'
    - '(?i)Got minus one from a read call|Socket (is )?closed|Connection unexpectedly closed|EOF occurred in violation of protocol|SSL peer shut down|Remote host (closed|terminated)|The last packet (successfully received|sent successfully)|Can not read response from server|Error reading SSH protocol banner|Closed Connection'
  summary: A connection{? to {host}} broke or went silent{?, after it had served {worked}}.
  fixes:
    - rerun-if-safe
    - title: Look at the server if it repeats
      detail: >-
        Check the server's log at that time for a restart or a time-out. A NAT gateway drops connections
        that are idle for 350 seconds, so turn on TCP keep-alive for long queries.
  examples:
    - 'java.net.SocketException: Connection reset'
    - 'requests.exceptions.ReadTimeout: HTTPSConnectionPool(host=''api.example.com'', port=443): Read timed out.'
  nearMisses: 'ValueError: I/O operation on closed file.'

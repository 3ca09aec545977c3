- id: http-gateway-error
  kind: network.unreachable
  confidence: likely
  rerun: yes
  facts: {thrownBy: http, httpStatus: [408, 502, 503, 504]}
  summary: 'The server{? at {host}} was unavailable: it, or a proxy in front of it, answered {httpStatus|with an error}.'
  fixes:
    - rerun-if-safe
    - title: Retry that call with back-off
      detail: The job's network is fine, since an answer came. If it lasts, ask whoever runs the server.
  examples: 'requests.exceptions.HTTPError: 503 Server Error: Service Unavailable for url: https://api.example.com/v1'
  nearMisses: 'requests.exceptions.HTTPError: 403 Client Error: Forbidden'

- id: http-server-error
  kind: code.exception
  confidence: likely
  rerun: maybe
  facts: {thrownBy: http, httpStatus: '5*'}
  summary: >-
    The server{? at {host}} answered {httpStatus|with an error}. Whatever its reply says went wrong there, and
    not in this job.
  fixes:
    - title: Ask whoever runs {host|the server} what failed at that time
      detail: If the request is large, ask for less at once. If the fault passes, retry the call with back-off.
  wontHelp: larger Glue workers
  examples: 'requests.exceptions.HTTPError: 500 Server Error: java.lang.OutOfMemoryError: Java heap space for url: https://api.example.com/v1'
  nearMisses: 'ValueError: 500 rows were expected'

- id: http-not-found
  kind: missing.path
  facts: {thrownBy: http, httpStatus: [404, 410]}
  summary: The server{? at {host}} has nothing at the address that the script asked for.
  fixes:
    - title: Check the address that the script builds
      detail: Look for a wrong date or id in it, or a version of the API that is gone.
  examples: 'urllib.error.HTTPError: HTTP Error 404: Not Found'
  nearMisses: 'KeyError: 404'

- id: http-bad-request
  kind: code.exception
  confidence: likely
  facts: {thrownBy: http, httpStatus: [400, 405, 406, 411, 413, 414, 415, 422]}
  summary: The server{? at {host}} refused the script's request with {httpStatus|an error}.
  fixes:
    - title: Correct the request
      detail: The body of the reply says what is wrong with it. raise_for_status() drops that, so log response.text.
  examples: 'requests.exceptions.HTTPError: 400 Client Error: Bad Request for url: https://api.example.com/v1'
  nearMisses: 'An error occurred (400) when calling the HeadObject operation: Bad Request'

- id: file-server-full
  kind: data.rejected
  rerun: maybe
  facts: {thrownBy: file-server, message: '(?i)No space left|quota exceeded|disk (is )?full|insufficient storage'}
  summary: The file server{? at {host}} has no room for the upload. Glue's own disks are not at fault.
  fixes:
    - title: Free space on the file server
      detail: Remove this run's part of a file there too.
  wontHelp: larger Glue workers
  examples: 'OSError: sftp upload failed: No space left on device'
  nearMisses: 'OSError: [Errno 28] No space left on device: ''/tmp/sftp/a.csv'''

# glue-triage in the account and Region of the provider. See docs/guides/accounts.md.

terraform {
  required_version = ">= 1.5"
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

variable "templates" {
  description = "The folder that bin/templates wrote."
  type        = string
  default     = "../../../target/dist/cloudformation"
}

variable "permissions_boundary" {
  description = "The name or ARN of the managed policy that bounds every role. By default, that of the settings."
  type        = string
  default     = null
}

locals {
  template = "${var.templates}/hub.json"
  archive  = jsondecode(file(local.template)).Parameters.ArchiveKey.Default
  boundary = jsondecode(file(local.template)).Parameters.PermissionsBoundary.Default
}

# Lambda takes code only from a bucket in its own Region.
resource "aws_s3_bucket" "code" {
  bucket_prefix = "glue-triage-"
}

# Both keys change with the content, which is what updates the stack.
resource "aws_s3_object" "archive" {
  bucket = aws_s3_bucket.code.id
  key    = local.archive
  source = "${var.templates}/${local.archive}"

  # An update that fails rolls back to the old archive, so that must still be there.
  lifecycle {
    create_before_destroy = true
  }
}

# The template can be larger than CloudFormation takes in a request.
resource "aws_s3_object" "template" {
  bucket = aws_s3_bucket.code.id
  key    = "hub-${filesha256(local.template)}.json"
  source = local.template

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_cloudformation_stack" "hub" {
  # The command line looks for this name.
  name         = "GlueTriage"
  template_url = "https://${aws_s3_bucket.code.bucket_regional_domain_name}/${aws_s3_object.template.key}"
  capabilities = ["CAPABILITY_IAM"]

  parameters = {
    ArchiveBucket       = aws_s3_bucket.code.id
    ArchiveKey          = aws_s3_object.archive.key
    PermissionsBoundary = var.permissions_boundary != null ? var.permissions_boundary : local.boundary
  }
}

output "topic_arn" {
  description = "Subscribe to this topic for alerts."
  value       = aws_cloudformation_stack.hub.outputs["TopicArn"]
}

output "hub_bus_arn" {
  description = "For the spokes, if the settings have accounts or an organization."
  value       = try(aws_cloudformation_stack.hub.outputs["HubBusArn"], null)
}

output "hub_role_arn" {
  description = "For the spokes, if the settings have accounts or an organization."
  value       = try(aws_cloudformation_stack.hub.outputs["HubRoleArn"], null)
}

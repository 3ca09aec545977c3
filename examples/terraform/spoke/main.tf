# One spoke, in the account and Region of the provider. See docs/guides/accounts.md.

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

variable "hub_bus_arn" {
  description = "The hub's output of this name."
  type        = string
}

variable "hub_role_arn" {
  description = "The hub's output of this name."
  type        = string
}

locals {
  template = "${var.templates}/spoke.json"
  boundary = jsondecode(file(local.template)).Parameters.PermissionsBoundary.Default
}

resource "aws_cloudformation_stack" "spoke" {
  name          = "GlueTriageSpoke"
  template_body = file(local.template)
  capabilities  = ["CAPABILITY_NAMED_IAM"]

  parameters = {
    HubBusArn           = var.hub_bus_arn
    HubRoleArn          = var.hub_role_arn
    PermissionsBoundary = var.permissions_boundary != null ? var.permissions_boundary : local.boundary
  }
}

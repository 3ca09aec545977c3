# A spoke in each account of some organizational units. See docs/guides/accounts.md.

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

variable "organizational_unit_ids" {
  description = "Their accounts get a spoke, and so do those that join later."
  type        = list(string)
}

variable "regions" {
  description = "Where Glue runs in those accounts."
  type        = list(string)
}

variable "call_as" {
  description = "SELF in the organization's management account, or else DELEGATED_ADMIN."
  type        = string
  default     = "SELF"
}

locals {
  template = "${var.templates}/spoke.json"
  boundary = jsondecode(file(local.template)).Parameters.PermissionsBoundary.Default
}

resource "aws_cloudformation_stack_set" "spokes" {
  name             = "GlueTriageSpoke"
  template_body    = file(local.template)
  capabilities     = ["CAPABILITY_NAMED_IAM"]
  permission_model = "SERVICE_MANAGED"
  call_as          = var.call_as

  parameters = {
    HubBusArn           = var.hub_bus_arn
    HubRoleArn          = var.hub_role_arn
    PermissionsBoundary = var.permissions_boundary != null ? var.permissions_boundary : local.boundary
  }

  auto_deployment {
    enabled                          = true
    retain_stacks_on_account_removal = false
  }

  # CloudFormation fills this in, which would show as a change in every plan.
  lifecycle {
    ignore_changes = [administration_role_arn]
  }
}

resource "aws_cloudformation_stack_instances" "spokes" {
  stack_set_name = aws_cloudformation_stack_set.spokes.name
  regions        = var.regions
  call_as        = var.call_as

  deployment_targets {
    organizational_unit_ids = var.organizational_unit_ids
  }
}

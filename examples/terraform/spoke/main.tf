# One spoke, in the account and Region of the provider. See docs/cloudformation.md.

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

variable "hub_bus_arn" {
  description = "The hub's output of this name."
  type        = string
}

variable "hub_role_arn" {
  description = "The hub's output of this name."
  type        = string
}

resource "aws_cloudformation_stack" "spoke" {
  name          = "GlueTriageSpoke"
  template_body = file("${var.templates}/spoke.json")
  capabilities  = ["CAPABILITY_NAMED_IAM"]

  parameters = {
    HubBusArn  = var.hub_bus_arn
    HubRoleArn = var.hub_role_arn
  }
}

// Swift Build needs an optimised module's first source file to have the module's name. See docs/architecture.md.

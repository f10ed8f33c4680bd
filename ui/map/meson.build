map = declare_dependency(dependencies: [data, pangocairo])

canvas = declare_dependency(dependencies: [map, gtk, adwaita])

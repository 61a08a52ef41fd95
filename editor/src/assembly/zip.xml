<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>zip</id>
  <formats>
    <format>zip</format>
  </formats>
  <baseDirectory>fermata-${project.version}</baseDirectory>
  <componentDescriptors>
    <componentDescriptor>app.xml</componentDescriptor>
  </componentDescriptors>
</assembly>

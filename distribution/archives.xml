<?xml version="1.0" encoding="UTF-8"?>
<!-- Run by this module's pom, whose properties it reads. -->
<project>
  <property name="root" location=".."/>
  <property name="name" value="twinlux-${project.version}"/>
  <property name="stage" location="target/stage"/>
  <property name="executables" value="bin/twinlux, examples/**/*.sh, runtime/bin/*, runtime/lib/jspawnhelper"/>

  <target name="stage">
    <delete dir="${stage}"/>
    <copy todir="${stage}">
      <fileset dir="." includes="bin/*"/>
      <fileset dir="${root}" excludes="**/target/**"
               includes="README.md, CHANGELOG.md, LICENSE, NOTICE, jvm.options, scripts/find-jdk.sh, scripts/launch.sh, docs/**, examples/**, notebooks/**"/>
    </copy>
    <fixcrlf srcdir="${stage}/bin" includes="*.cmd" eol="crlf"/>
    <!-- Copies to edit; the names that "twinlux list" shows are read from the jars. -->
    <copy todir="${stage}/scenes">
      <fileset dir="${root}/core/src/main/resources/org/twinlux/core/load/builtin" excludes="suite.yaml"/>
    </copy>
    <copy todir="${stage}/studies">
      <fileset dir="${root}/experiments/src/main/resources/org/twinlux/experiments/study" includes="*.yaml"/>
    </copy>
    <copy todir="${stage}/lib" flatten="true">
      <path path="${jars}"/>
    </copy>
  </target>

  <!-- For any system that has Java 25. -->
  <target name="portable" depends="stage">
    <zip destfile="target/${name}.zip">
      <zipfileset dir="${stage}" prefix="${name}" excludes="${executables}, lib/*-natives-*"/>
      <zipfileset dir="${stage}" prefix="${name}" includes="${executables}" filemode="755"/>
      <zipfileset dir="target/natives-${lwjgl.version}" prefix="${name}/lib"/>
    </zip>
  </target>

  <!-- For systems like the one that builds it, with its own Java. -->
  <target name="standalone" depends="portable">
    <!-- Without jdk.jfr the JVM offers no diagnostic commands, and a study's warm-up asks one for the JIT's queue. -->
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules java.desktop,java.management,java.sql,jdk.charsets,jdk.incubator.vector,jdk.jfr,jdk.management,jdk.unsupported,jdk.zipfs"/>
      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --output"/>
      <arg file="${stage}/runtime"/>
    </exec>
    <!-- xz halves the largest jars, but only if their own contents are not compressed. -->
    <unpress jar="lwjgl-vulkan-${lwjgl.version}.jar"/>
    <unpress jar="lwjgl-${lwjgl.version}.jar"/>
    <loadresource property="system">
      <string value="${os.name}-${os.arch}"/>
      <filterchain>
        <deletecharacters chars=" "/>
      </filterchain>
    </loadresource>
    <tar destfile="target/${name}-${system}.tar.xz" compression="xz" longfile="posix">
      <tarfileset dir="${stage}" prefix="${name}" excludes="${executables}"/>
      <tarfileset dir="${stage}" prefix="${name}" includes="${executables}" filemode="755"/>
    </tar>
  </target>

  <macrodef name="unpress">
    <attribute name="jar"/>
    <sequential>
      <zip destfile="${stage}/stored.zip" compress="false">
        <zipfileset src="${stage}/lib/@{jar}"/>
      </zip>
      <move file="${stage}/stored.zip" tofile="${stage}/lib/@{jar}"/>
    </sequential>
  </macrodef>
</project>

# Two replicas behind nginx.conf, at http://localhost:8080/mazes/.
name: mazed

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-replica: &replica
  <<: *confined
  build: ../..
  cpus: 2
  mem_limit: 1g

services:
  mazed-1: *replica
  mazed-2: *replica
  cache:
    <<: *confined
    image: nginx:stable-alpine
    user: nginx
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    tmpfs: ["/tmp:size=1g,mode=1777"]
    depends_on:
      mazed-1: { condition: service_healthy }
      mazed-2: { condition: service_healthy }
